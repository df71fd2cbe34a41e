import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { type Page, pageArgs, pageIn } from '../../graphql/paging.ts';
import { requireCourse, teaches } from '../../roster/course-access.ts';
import { PEOPLE_CHANGED } from '../../roster/people/directory.ts';
import type { Person } from '../../roster/people/person.ts';
import { findAssignment, noSuchAssignment } from '../access.ts';
import { WITH_COURSE } from '../assignment.ts';
import type { OwnWork } from '../marks/marks.ts';
import { classWorkTopic, courseHomeworkTopic, ownWorkTopic } from '../notices.ts';
import { AssignmentConnection, AssignmentType, type ShownAssignment } from './assignment.ts';

const OWN_THROTTLE_MS = 100;
/** Each of a teacher's frames works out the whole class's marks. */
const CLASS_THROTTLE_MS = 1500;

const idArg = builder.args((t) => ({ id: t.id({ required: true, description: "The homework's id." }) }));

const ownArgs = {
  ...builder.args((t) => ({
    open: t.boolean({ description: 'Only what the viewer can work on now and is not excused from.' }),
  })),
  ...pageArgs,
};

const MY_HOMEWORK =
  'What is set to the viewer in courses that are not archived: what is still to fall due, soonest first, then the rest, latest first.';

function byUrgency({ work: a }: OwnWork, { work: b }: OwnWork): number {
  const sooner = a.dueAt.getTime() - b.dueAt.getTime();
  return Number(a.closed) - Number(b.closed) || (a.closed ? -sooner : sooner);
}

async function ownPage(
  { services }: Context,
  viewer: Person,
  { open, ...page }: { open?: boolean | null; first?: number | null; after?: string | null },
): Promise<Page<ShownAssignment>> {
  const own = (await services.homework.marks.setTo(viewer)).sort(byUrgency);
  return pageIn(
    own.map(({ assignment, work }) => ({ ...assignment, ownWork: work })),
    page,
    ({ id }) => id,
    ({ ownWork }) => !open || (ownWork.canPlay && !ownWork.excused),
  );
}

builder.queryFields((t) => ({
  assignment: t.field({
    type: AssignmentType,
    nullable: true,
    description: 'Null unless the viewer teaches its course, or it is set to them.',
    authScopes: SIGNED_IN,
    args: idArg,
    resolve: (_root, { id }, context) =>
      findAssignment(context.services.database.prisma, viewerOf(context), id),
  }),
  assignments: t.field({
    type: AssignmentConnection,
    description: "A course's homework, latest due time first and drafts last. For its staff.",
    authScopes: SIGNED_IN,
    args: { courseId: t.arg.id({ required: true, description: 'The course.' }), ...pageArgs },
    async resolve(_root, { courseId, ...page }, context) {
      const { prisma } = context.services.database;
      await requireCourse(prisma, viewerOf(context), courseId, 'read');
      const all = await prisma.assignment.findMany({
        where: { courseId },
        include: WITH_COURSE,
        orderBy: [{ dueAt: { sort: 'desc', nulls: 'last' } }, { id: 'asc' }],
      });
      return pageIn(all, page, ({ id }) => id);
    },
  }),
  myHomework: t.field({
    type: AssignmentConnection,
    description: MY_HOMEWORK,
    authScopes: SIGNED_IN,
    args: ownArgs,
    resolve: (_root, args, context) => ownPage(context, viewerOf(context), args),
  }),
}));

builder.subscriptionFields((t) => ({
  assignment: t.field({
    type: AssignmentType,
    description:
      'A piece of homework, now and after each change to it or to the work that the viewer may see.',
    authScopes: SIGNED_IN,
    args: idArg,
    async subscribe(_root, { id }, context) {
      const read = (viewer: Person) => findAssignment(context.services.database.prisma, viewer, id);
      const courseId = (await read(viewerOf(context)))?.courseId;
      if (!courseId) throw noSuchAssignment();
      return live(context, {
        topics: (viewer) => [
          courseHomeworkTopic(courseId),
          ...(teaches(viewer, courseId) ? [classWorkTopic(id), PEOPLE_CHANGED] : [ownWorkTopic(viewer.id)]),
        ],
        read,
        refusal: noSuchAssignment,
        throttleMs: teaches(viewerOf(context), courseId) ? CLASS_THROTTLE_MS : OWN_THROTTLE_MS,
      });
    },
    resolve: (assignment: ShownAssignment) => assignment,
  }),
  myHomework: t.field({
    type: AssignmentConnection,
    description: MY_HOMEWORK,
    authScopes: SIGNED_IN,
    args: ownArgs,
    subscribe: (_root, args, context) =>
      live(context, {
        topics: ({ id, courses }) => [
          ownWorkTopic(id),
          ...courses.map((course) => courseHomeworkTopic(course.id)),
        ],
        read: (viewer) => ownPage(context, viewer, args),
        throttleMs: OWN_THROTTLE_MS,
      }),
    resolve: (page: Page<ShownAssignment>) => page,
  }),
}));
