import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { noSuchLesson, requireParticipant } from '../access.ts';
import { PASS_MS } from '../joining/passes.ts';
import type { Participants } from '../participants.ts';
import type { Room } from '../room.ts';
import { LessonType } from './lesson.ts';
import { ParticipantType } from './participant.ts';
import { findLesson, lessonIdArg, ownLesson } from './resolving.ts';

const whoArgs = {
  ...lessonIdArg,
  ...builder.args((t) => ({ userId: t.id({ required: true, description: 'The participant.' }) })),
};

async function change(
  context: Context,
  { lessonId, userId }: { lessonId: string; userId: string },
  make: (participants: Participants, room: Room) => Promise<void>,
) {
  const { participants, monitor } = context.services.lessons;
  const room = await ownLesson(context, lessonId);
  await make(participants, room);
  return monitor.rowOf(room, requireParticipant(room, userId));
}

builder.mutationFields((t) => ({
  participantRename: t.field({
    type: ParticipantType,
    description: 'Renames someone in the lesson. The roster stays as it is.',
    authScopes: SIGNED_IN,
    args: { ...whoArgs, name: t.arg.string({ required: true, description: 'A namesake gets a number.' }) },
    resolve: (_root, args, context) =>
      change(context, args, (all, room) => all.rename(room, args.userId, args.name)),
  }),
  participantRemove: t.field({
    type: ParticipantType,
    description:
      'Takes someone out of the lesson and its running games. They cannot join again by themselves.',
    authScopes: SIGNED_IN,
    args: whoArgs,
    resolve: (_root, args, context) =>
      change(context, args, (all, room) => all.setRemoved(room, args.userId, true)),
  }),
  participantReadmit: t.field({
    type: ParticipantType,
    description: 'Lets someone who was removed back in.',
    authScopes: SIGNED_IN,
    args: whoArgs,
    resolve: (_root, args, context) =>
      change(context, args, (all, room) => all.setRemoved(room, args.userId, false)),
  }),
  participantLink: t.field({
    type: ParticipantType,
    description: "Credits a guest's attendance and games in this lesson to a student on the roster.",
    authScopes: SIGNED_IN,
    args: { ...whoArgs, memberId: t.arg.id({ description: 'The student. Null undoes the link.' }) },
    resolve: (_root, args, context) =>
      change(context, args, (all, room) =>
        all.link(viewerOf(context), room, args.userId, args.memberId ?? null),
      ),
  }),
  participantSetStandIn: t.field({
    type: ParticipantType,
    description:
      "Gives someone's seats to a bot, in this round and later ones, until they join again or take a seat back.",
    authScopes: SIGNED_IN,
    args: {
      ...whoArgs,
      on: t.arg.boolean({ required: true, description: 'False gives the seats back now.' }),
    },
    resolve: (_root, args, context) =>
      change(context, args, (all, room) => all.setStandIn(room, args.userId, args.on)),
  }),
  lessonTakeSeatBack: t.field({
    type: LessonType,
    description:
      "Takes the caller's seats back from a stand-in, also between games. Repeating it does no harm.",
    authScopes: SIGNED_IN,
    args: lessonIdArg,
    async resolve(_root, { lessonId }, context) {
      const room = await findLesson(context, lessonId);
      if (!room) throw noSuchLesson();
      await context.services.lessons.participants.welcomeBack(room, viewerOf(context).id);
      return room;
    },
  }),
  participantIssuePass: t.string({
    description: `A pass for \`lessonReturn\`, to get a guest back in on another phone. It works once, within ${PASS_MS / 60_000} minutes.`,
    authScopes: SIGNED_IN,
    args: whoArgs,
    resolve: async (_root, { lessonId, userId }, context) =>
      context.services.lessons.passes.issue(await ownLesson(context, lessonId), userId),
  }),
}));
