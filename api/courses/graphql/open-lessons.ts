import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { courseLessonsTopic } from '../../lessons/lifecycle.ts';
import type { Room } from '../../lessons/room.ts';
import { nameOfPerson } from '../../play/graphql/player.ts';
import type { Person } from '../../roster/people/person.ts';
import { openLessonsOf, studiedIds } from '../open-lessons.ts';
import { CourseType } from './course.ts';

const THROTTLE_MS = 400;

const OpenLessonType = builder.objectRef<Room>('OpenLesson').implement({
  description: 'An open lesson, as a student of its course finds it without being told the code.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The Lesson's id." }),
    courseId: t.id({ description: 'Its course.', resolve: ({ lesson }) => lesson.courseId ?? '' }),
    title: t.string({ description: 'What the teacher calls it.', resolve: ({ lesson }) => lesson.title }),
    code: t.string({ description: 'What `lessonJoin` takes.', resolve: ({ lesson }) => lesson.code ?? '' }),
    teacherName: t.string({
      description: 'Who opened it.',
      resolve: ({ lesson }, _args, context) => nameOfPerson(context, lesson.teacherId),
    }),
    joined: t.boolean({
      description: 'Whether the viewer is in it already.',
      resolve: (room, _args, context) => room.participant(viewerOf(context).id) !== undefined,
    }),
  }),
});

const read = ({ services }: Context, viewer: Person) =>
  openLessonsOf(services.database, services.lessons.rooms, viewer);

const description =
  'The open lessons that the viewer, as a student of their courses, has joined or can join, newest first.';

builder.objectField(CourseType, 'openLessons', (t) =>
  t.field({
    type: [OpenLessonType],
    description: 'Those of `myOpenLessons` that are in this course.',
    resolve: async ({ id }, _args, context) =>
      (await read(context, viewerOf(context))).filter(({ lesson }) => lesson.courseId === id),
  }),
);

builder.queryField('myOpenLessons', (t) =>
  t.field({
    type: [OpenLessonType],
    description,
    authScopes: SIGNED_IN,
    resolve: (_root, _args, context) => read(context, viewerOf(context)),
  }),
);

builder.subscriptionField('myOpenLessons', (t) =>
  t.field({
    type: [OpenLessonType],
    description: `${description} Sent again when one is opened, changed or closed.`,
    authScopes: SIGNED_IN,
    subscribe: (_root, _args, context) =>
      live(context, {
        topics: (viewer) => studiedIds(viewer).map(courseLessonsTopic),
        read: (viewer) => read(context, viewer),
        throttleMs: THROTTLE_MS,
      }),
    resolve: (rooms: Room[]) => rooms,
  }),
);
