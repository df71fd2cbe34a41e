import { anyRole, builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { badCursor, connectionOf, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import { isId } from '../../platform/ids.ts';
import { SeatingType } from '../../play/graphql/kinds.ts';
import { GameSetupInput } from '../../play/graphql/setup.ts';
import { noSuchLesson } from '../access.ts';
import { monitorTopic } from '../monitor/monitor.ts';
import { PRESENCE_CHANGED } from '../monitor/presence.ts';
import { shownQuestion } from '../questions/state.ts';
import type { Room } from '../room.ts';
import { lessonTopic } from '../rooms.ts';
import { LessonType } from './lesson.ts';
import { findLesson, lessonIdArg, overviewThrottleMs, ownLesson, viewerRuns } from './resolving.ts';
import { nextRoundFrom, RoundFormatType } from './rounds/format.ts';
import type { LessonFilter } from '../lifecycle.ts';
import { inCourseArg } from '../../roster/graphql/user.ts';

const THROTTLE_MS = 400;
/** The room is watching the count of answers, and no moves compete with it. */
const ASKING_THROTTLE_MS = 150;

export const LessonConnection = connectionOf<Room>('Lesson', LessonType, 'A page of lessons, newest first.');

export const lessonPageArgs = {
  ...builder.args((t) => ({
    open: t.boolean({ description: 'Only open lessons, or with false only closed ones.' }),
  })),
  ...pageArgs,
};

export async function lessonPage(
  context: Context,
  { first, ...filter }: LessonFilter & { first?: number | null },
) {
  const size = pageSize(first);
  if (filter.after != null && !isId(filter.after)) throw badCursor();
  const found = await context.services.lessons.lifecycle.list(viewerOf(context), filter, size + 1);
  return pageOf(found, size, ({ id }) => id);
}

const idArg = builder.args((t) => ({ id: t.id({ required: true, description: "The lesson's id." }) }));

builder.queryFields((t) => ({
  lesson: t.field({
    type: LessonType,
    nullable: true,
    description: 'Null when there is no such lesson or the viewer may not see it.',
    authScopes: SIGNED_IN,
    args: idArg,
    resolve: (_root, { id }, context) => findLesson(context, id),
  }),
  lessons: t.field({
    type: LessonConnection,
    description:
      'The lessons that the viewer opened or joined, newest first. With `courseId`, its staff get all of that course.',
    authScopes: SIGNED_IN,
    args: { ...lessonPageArgs, ...inCourseArg },
    resolve: (_root, args, context) => lessonPage(context, args),
  }),
  currentLesson: t.field({
    type: LessonType,
    nullable: true,
    description:
      "The viewer's newest open lesson in which something changed in the last three hours, if any.",
    authScopes: SIGNED_IN,
    resolve: (_root, _args, context) => context.services.lessons.lifecycle.current(viewerOf(context)),
  }),
}));

builder.subscriptionField('lesson', (t) =>
  t.field({
    type: LessonType,
    description: `The lesson, now and after changes, ${THROTTLE_MS} ms apart at least. Whoever runs it also hears of moves, connections and answers, ${ASKING_THROTTLE_MS} ms apart while a question is shown between rounds.`,
    authScopes: SIGNED_IN,
    args: idArg,
    async subscribe(_root, { id }, context) {
      const room = await findLesson(context, id);
      const monitored = room && viewerRuns(context, room) ? [monitorTopic(id), PRESENCE_CHANGED] : [];
      return live(context, {
        topics: () => [lessonTopic(id), ...monitored],
        read: (viewer) => findLesson(context, id, viewer),
        refusal: noSuchLesson,
        throttleMs: (sent) =>
          monitored.length > 0 && !sent.currentRound && shownQuestion(sent)
            ? ASKING_THROTTLE_MS
            : overviewThrottleMs(sent, THROTTLE_MS),
      });
    },
    resolve: (room: Room) => room,
  }),
);

const OpenInput = builder.inputType('LessonOpenInput', {
  description: 'A new lesson.',
  fields: (t) => ({
    title: t.string({ required: true, description: 'Shown to everyone who joins.' }),
    allowGuests: t.boolean({ description: 'Whether a name is enough to join. False unless given.' }),
    groupIds: t.idList({
      description:
        'Only students of these groups may join, and those who do not are absent. Any student unless given.',
    }),
    courseId: t.id({
      description:
        "The course whose staff run it. Other courses' students cannot join. Unless given, that of the sections, if any.",
    }),
  }),
});

const UpdateInput = builder.inputType('LessonUpdateInput', {
  description: 'What is left out stays as it is.',
  fields: (t) => ({
    title: t.string({ description: 'Shown to everyone who joins.' }),
    allowGuests: t.boolean({ description: 'Whether a name is enough to join. Guests who have joined stay.' }),
    locked: t.boolean({ description: 'Whether newcomers are turned away.' }),
    nextGame: t.field({
      type: GameSetupInput,
      description: 'What comes next, so that waiting phones show its rules.',
    }),
    nextSeating: t.field({ type: SeatingType, description: 'How it is to be seated.' }),
    nextFormat: t.field({
      type: RoundFormatType,
      description: 'Both in one word. The rules are standard unless `nextGame` gives them.',
    }),
    address: t.string({ description: 'Where phones are sent, such as 192.168.1.20:4000. Null forgets it.' }),
  }),
});

builder.mutationFields((t) => ({
  lessonOpen: t.field({
    type: LessonType,
    description: 'Opens a lesson that the caller runs. For teachers.',
    authScopes: anyRole('TEACHER'),
    args: { input: t.arg({ type: OpenInput, required: true, description: 'Whom it is for.' }) },
    resolve: (_root, { input }, context) => context.services.lessons.lifecycle.open(viewerOf(context), input),
  }),
  lessonUpdate: t.field({
    type: LessonType,
    description: "Changes a lesson's title, door or address. For whoever runs it.",
    authScopes: SIGNED_IN,
    args: {
      ...lessonIdArg,
      input: t.arg({ type: UpdateInput, required: true, description: 'What changes.' }),
    },
    async resolve(_root, { lessonId, input }, context) {
      const room = await ownLesson(context, lessonId);
      const { lessons, play } = context.services;
      const next = { game: input.nextGame, seating: input.nextSeating, format: input.nextFormat };
      await lessons.lifecycle.edit(room, { ...input, nextRound: nextRoundFrom(play.registry, room, next) });
      return room;
    },
  }),
  lessonClose: t.field({
    type: LessonType,
    description:
      'Ends the round that is under way and closes the lesson for good. Repeating it does no harm.',
    authScopes: SIGNED_IN,
    args: lessonIdArg,
    async resolve(_root, { lessonId }, context) {
      const room = await ownLesson(context, lessonId);
      await context.services.lessons.lifecycle.close(room);
      return room;
    },
  }),
}));
