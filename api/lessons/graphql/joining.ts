import { ANYONE, anyRole, builder } from '../../graphql/builder.ts';
import { type Context, signInFirst } from '../../graphql/context.ts';
import type { Refusal } from '../../platform/refusal.ts';
import { nameOfPerson } from '../../play/graphql/player.ts';
import { adopt } from '../../roster/graphql/sign-in.ts';
import { userById, UserType } from '../../roster/graphql/user.ts';
import { type MachineAddress, machineAddresses } from '../../platform/host/addresses.ts';
import { isInside, type Joined, wrongCode } from '../joining/door.ts';
import { wrongPass } from '../joining/passes.ts';
import type { Room } from '../room.ts';
import { LessonType } from './lesson.ts';

const JoinType = builder.objectRef<Joined>('LessonJoin').implement({
  description:
    "Someone's entry into a lesson. For a guest, the response over HTTP also sets the app's cookie.",
  fields: (t) => ({
    token: t.exposeString('token', {
      nullable: true,
      description: 'Null unless a guest was created or let back in.',
    }),
    user: t.prismaField({
      type: UserType,
      description: 'Who has joined.',
      resolve: (query, { userId }, _args, context) => userById(context, userId, query),
    }),
    lesson: t.field({ type: LessonType, description: 'What they have joined.', resolve: ({ room }) => room }),
  }),
});

const DoorType = builder.objectRef<Room>('LessonDoor').implement({
  description: 'What anyone who has the code may know of a lesson.',
  fields: (t) => ({
    title: t.string({ description: "The lesson's title.", resolve: ({ lesson }) => lesson.title }),
    teacherName: t.string({
      description: 'Who opened it.',
      resolve: ({ lesson }, _args, context) => nameOfPerson(context, lesson.teacherId),
    }),
    allowGuests: t.boolean({
      description: 'Whether a name is enough.',
      resolve: ({ lesson }) => lesson.allowGuests,
    }),
    locked: t.boolean({
      description: 'Whether newcomers are turned away.',
      resolve: ({ lesson }) => lesson.locked,
    }),
    lessonId: t.id({
      nullable: true,
      description: 'Null unless the viewer has joined already, or is its teacher.',
      resolve: (room, _args, { viewer }) => (viewer && isInside(viewer, room) ? room.id : null),
    }),
    removedFromId: t.id({
      nullable: true,
      description: "The lesson's id, for `myAdmission`, if the viewer was removed from it. Otherwise null.",
      resolve: (room, _args, { viewer }) =>
        viewer && room.participants.get(viewer.id)?.removedAt ? room.id : null,
    }),
  }),
});

const AddressType = builder.objectRef<MachineAddress>('MachineAddress').implement({
  description: "One of the server machine's own addresses.",
  fields: (t) => ({
    host: t.exposeString('host', { description: 'An IPv4 address.' }),
    network: t.exposeString('network', { description: "The system's name for the network interface." }),
  }),
});

const codeArg = builder.args((t) => ({
  code: t.string({ required: true, description: "The lesson's code, in any case and with any spaces." }),
}));

/** Only a miss counts against the address, so a class that shares one gets in. */
const guess = <Found>(
  { services, client }: Context,
  find: () => Promise<Found | null>,
  miss: () => Refusal,
) => services.lessons.codeGuesses.guess(client.address, async () => (await find()) ?? Promise.reject(miss()));

const roomWithCode = (context: Context, code: string): Promise<Room> =>
  guess(context, () => context.services.lessons.door.find(code), wrongCode);

async function enter(context: Context, joined: Joined): Promise<Joined> {
  const { room, userId, token } = joined;
  const { conductor, participants } = context.services.lessons;
  if (token) await adopt(context, { userId, token });
  await participants.welcomeBack(room, userId);
  if (room.currentRound) await conductor.settle(room.id);
  return joined;
}

builder.queryFields((t) => ({
  lessonDoor: t.field({
    type: DoorType,
    description: 'The open lesson with this code. A wrong code is NOT_FOUND, and many are RATE_LIMITED.',
    authScopes: ANYONE,
    args: codeArg,
    resolve: (_root, { code }, context) => roomWithCode(context, code),
  }),
  machineAddresses: t.field({
    type: [AddressType],
    description:
      'Where phones might reach this server, the likeliest first. Empty if it listens on loopback only.',
    authScopes: anyRole('TEACHER', 'ADMIN'),
    resolve: (_root, _args, { services }) => machineAddresses(services.config.host),
  }),
}));

builder.mutationFields((t) => ({
  lessonJoin: t.field({
    type: JoinType,
    extensions: { load: 'batched' },
    description:
      'Joins as the signed-in person or, with a name and where the lesson allows it, as a guest. ' +
      'Repeating it does no harm to someone who is signed in. A latecomer is seated in the round under way.',
    authScopes: ANYONE,
    args: { ...codeArg, name: t.arg.string({ description: "A guest's name. A namesake gets a number." }) },
    async resolve(_root, { code, name }, context) {
      const { viewer, client, services } = context;
      if (!viewer && name == null) throw signInFirst();
      const room = await roomWithCode(context, code);
      return enter(
        context,
        await services.lessons.door.join(room, {
          viewer,
          name,
          address: client.address,
          device: client.device,
        }),
      );
    },
  }),
  lessonReturn: t.field({
    type: JoinType,
    description:
      'Lets a guest back in on another phone, and signs the first one out. Since the teacher has seen the pass, ' +
      'a running game with hidden hands is called off and played afresh. Any other goes on.',
    authScopes: ANYONE,
    args: { pass: t.arg.string({ required: true, description: 'From `participantIssuePass`.' }) },
    async resolve(_root, { pass }, context) {
      const redeem = () => context.services.lessons.passes.redeem(pass, context.client.device);
      return enter(context, await guess(context, redeem, wrongPass));
    },
  }),
  lessonTestPhone: t.field({
    type: DoorType,
    description: "Tells the lesson's teacher that a phone can reach the server. Nobody joins.",
    authScopes: ANYONE,
    args: codeArg,
    async resolve(_root, { code }, context) {
      const room = await roomWithCode(context, code);
      await context.services.lessons.door.testPhone(room);
      return room;
    },
  }),
}));
