import type { Course } from '../../generated/prisma/client.ts';
import { builder } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { pageArgs } from '../../graphql/paging.ts';
import { LessonConnection, lessonPage, lessonPageArgs } from '../../lessons/graphql/lesson-operations.ts';
import { GameConnection, gamePage, gamePageArgs } from '../../play/graphql/queries.ts';
import { findCourse, owns, placeIn, teaches } from '../../roster/course-access.ts';
import { BY_NAME } from '../../roster/graphql/cursors.ts';
import { GroupType } from '../../roster/graphql/group.ts';
import { filterArgs, UserConnection, userPage } from '../../roster/graphql/user.ts';
import { peopleWhere } from '../../roster/people/search.ts';
import { groupsVisibleTo } from '../../roster/permissions.ts';
import type { StaffMember } from '../staff.ts';

const CourseRoleType = builder.enumType('CourseRole', {
  description: "Someone's place in a course.",
  values: {
    OWNER: { description: 'Also changes its people, sign-ins and staff, and archives or deletes it.' },
    ASSISTANT: { description: 'Opens and runs its lessons, and reads its students and records.' },
    STUDENT: { description: 'Is enrolled in it.' },
  } as const,
});

const StaffType = builder.objectRef<StaffMember>('CourseStaffMember').implement({
  description: 'An owner or an assistant.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Their User's id." }),
    name: t.exposeString('name', { description: 'Their full name.' }),
    role: t.expose('role', { type: CourseRoleType, description: 'Which of the two they are.' }),
  }),
});

export const CourseType = builder.objectRef<Course>('Course').implement({
  description:
    'Students, sections and lessons that exist only for its own staff and students, and for admins.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Identifies the course.' }),
    title: t.exposeString('title', { description: 'What it is called.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    archived: t.boolean({
      description: 'Whether it is read-only.',
      resolve: ({ archivedAt }) => archivedAt !== null,
    }),
    viewerRole: t.field({
      type: CourseRoleType,
      nullable: true,
      description: 'Null for an admin who is not in it.',
      resolve: ({ id }, _args, context) => placeIn(viewerOf(context), id)?.role,
    }),
    canTeach: t.boolean({
      description:
        'Whether the viewer may read its students and records and, unless it is archived, run lessons.',
      resolve: ({ id }, _args, context) => teaches(viewerOf(context), id),
    }),
    canManage: t.boolean({
      description: "Whether the viewer has an owner's rights.",
      resolve: ({ id }, _args, context) => owns(viewerOf(context), id),
    }),
    staff: t.field({
      type: [StaffType],
      description: 'Its owners, then its assistants, by name. There is always an owner.',
      resolve: ({ id }, _args, { services }) => services.courseStaff.of(id),
    }),
    sections: t.field({
      type: [GroupType],
      description: 'Its groups, by name. A student gets only their own.',
      resolve: ({ id }, _args, context) =>
        context.services.database.prisma.group.findMany({
          where: { AND: [{ courseId: id }, groupsVisibleTo(viewerOf(context))] },
          orderBy: [...BY_NAME],
        }),
    }),
    studentCount: t.int({
      description: 'How many of its active students the viewer may see.',
      resolve: ({ id }, _args, context) =>
        context.services.database.prisma.user.count({
          where: peopleWhere(viewerOf(context), { courseId: id }),
        }),
    }),
    students: t.field({
      type: UserConnection,
      description: 'Those who are enrolled. A student gets themselves and their classmates.',
      args: { ...filterArgs, ...pageArgs },
      resolve: ({ id }, args, context) => userPage(context, { ...args, courseId: id }),
    }),
    lessons: t.field({
      type: LessonConnection,
      description: 'Its lessons, whoever opened them. A student gets those that they joined.',
      args: lessonPageArgs,
      resolve: ({ id }, args, context) => lessonPage(context, { ...args, courseId: id }),
    }),
    games: t.field({
      type: GameConnection,
      description: 'Its games, in lessons and outside them. A student gets their own.',
      args: {
        ...gamePageArgs,
        inLesson: t.arg.boolean({ description: 'Only games of lessons, or with false only the others.' }),
        inHomework: t.arg.boolean({ description: 'Only games of homework, or with false only the others.' }),
      },
      resolve: ({ id }, args, context) => gamePage(context, { ...args, courseId: id }),
    }),
  }),
});

export const visibleCourse = (context: Context, id: string | null) =>
  id === null ? null : findCourse(context.services.database.prisma, viewerOf(context), id);
