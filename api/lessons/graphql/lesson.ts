import { builder } from '../../graphql/builder.ts';
import { SeatingType } from '../../play/graphql/kinds.ts';
import { nameOfPerson } from '../../play/graphql/player.ts';
import { GameSetupType } from '../../play/graphql/setup.ts';
import { attendeeIdOf } from '../attendance.ts';
import type { Room } from '../room.ts';
import { MAX_ROUNDS } from '../rounds/rounds.ts';
import { formatOf, nextSetupOf } from '../rounds/setup.ts';
import { viewerRuns } from './resolving.ts';
import { RoundFormatType } from './rounds/format.ts';
import { RoundType } from './rounds/round.ts';

export const LessonType = builder.objectRef<Room>('Lesson').implement({
  description:
    "A class that plays rounds together. Its teacher or its course's staff, its participants and admins may see it.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Identifies the lesson.' }),
    title: t.string({ description: 'What the teacher calls it.', resolve: ({ lesson }) => lesson.title }),
    courseId: t.id({
      nullable: true,
      description: 'Null outside any course.',
      resolve: ({ lesson }) => lesson.courseId,
    }),
    code: t.string({
      nullable: true,
      description: 'What people join with. Null once the lesson is closed.',
      resolve: ({ lesson }) => lesson.code,
    }),
    participantCount: t.int({
      description: 'How many have joined, without the teacher and those who were removed.',
      resolve: ({ present }) => present.length,
    }),
    teacherName: t.string({
      description: 'Who opened it.',
      resolve: ({ lesson }, _args, context) => nameOfPerson(context, lesson.teacherId),
    }),
    canRun: t.boolean({
      description: 'Whether the viewer may start its rounds and see its monitor.',
      resolve: (room, _args, context) => viewerRuns(context, room),
    }),
    isTeacher: t.boolean({
      description: "Whether the viewer opened it, and so has the teacher's seats.",
      resolve: ({ lesson }, _args, { viewer }) => lesson.teacherId === viewer?.id,
    }),
    allowGuests: t.boolean({
      description: 'Whether a name is enough to join.',
      resolve: ({ lesson }) => lesson.allowGuests,
    }),
    locked: t.boolean({
      description: 'Whether newcomers are turned away. Those who have joined can always come back.',
      resolve: ({ lesson }) => lesson.locked,
    }),
    rehearsal: t.boolean({
      description: 'Whether it is a rehearsal, in which nothing counts.',
      resolve: ({ lesson }) => lesson.rehearsal,
    }),
    standInCount: t.int({
      description: 'For how many participants a bot moves until they are back.',
      resolve: ({ present }) => present.filter(({ standIn }) => standIn).length,
    }),
    attendingAs: t.stringList({
      nullable: true,
      description:
        'The names under which someone on the roster is here: their own, and those of guests credited to them. ' +
        'Null unless the viewer runs the lesson.',
      args: { memberId: t.arg.id({ required: true, description: 'The person on the roster.' }) },
      resolve: (room, { memberId }, context) =>
        viewerRuns(context, room)
          ? room.present.filter((one) => attendeeIdOf(one) === memberId).map(({ name }) => name)
          : null,
    }),
    nextSetup: t.field({
      type: GameSetupType,
      description:
        "What the teacher means to play next: the last round's game, unless they have said otherwise.",
      resolve: ({ lesson }, _args, { services }) => nextSetupOf(services.play.registry, lesson),
    }),
    nextSeating: t.field({
      type: SeatingType,
      description: 'How they mean to seat it.',
      resolve: ({ lesson }, _args, { services }) => nextSetupOf(services.play.registry, lesson).seating,
    }),
    nextFormat: t.field({
      type: RoundFormatType,
      description: 'That game and that seating in one word.',
      resolve: ({ lesson }, _args, { services }) => formatOf(nextSetupOf(services.play.registry, lesson)),
    }),
    address: t.string({
      nullable: true,
      description: 'The origin that phones are sent to. Null unless the teacher chose one.',
      resolve: ({ lesson }) => lesson.address,
    }),
    phoneTestedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When `lessonTestPhone` last got through. Null if it never has.',
      resolve: ({ lesson }) => lesson.phoneTestedAt,
    }),
    openedAt: t.field({
      type: 'DateTime',
      description: 'When it opened.',
      resolve: ({ lesson }) => lesson.openedAt,
    }),
    closedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Null while it is open.',
      resolve: ({ lesson }) => lesson.closedAt,
    }),
    rounds: t.field({
      type: [RoundType],
      description: `Oldest first: ${MAX_ROUNDS} at most. Only the last can be under way.`,
      resolve: (room) => room.rounds.map((inPlay) => ({ room, inPlay })),
    }),
    latestRound: t.field({
      type: RoundType,
      nullable: true,
      description: 'Under way or ended. Null before the first.',
      resolve: (room) => room.latestRound && { room, inPlay: room.latestRound },
    }),
  }),
});
