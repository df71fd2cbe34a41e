import type { Course } from '../../generated/prisma/client.ts';
import { anyRole, builder } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { REQUEST_ID } from '../../play/graphql/resolving.ts';
import { MANAGERS, userIdsArg } from '../../roster/graphql/managing.ts';
import type { Person } from '../../roster/people/person.ts';
import type { Staff } from '../staff.ts';
import { CourseType } from './course.ts';

export const courseIdArg = builder.args((t) => ({
  courseId: t.id({ required: true, description: 'The course.' }),
}));

const idArg = builder.args((t) => ({ id: t.id({ required: true, description: 'The course.' }) }));

const titleArg = builder.args((t) => ({
  title: t.string({ required: true, description: 'What it is called.' }),
}));

/** For a change to the viewer's own courses: the answer, and any later mutation, goes by their new rights. */
export async function withNewRights(context: Context, change: Promise<Course>): Promise<Course> {
  const course = await change;
  context.viewer = await context.services.roster.sessions.viewerOf(context.tokenHash);
  return course;
}

builder.mutationFields((t) => {
  const staffChange = (
    description: string,
    change: (staff: Staff, actor: Person, courseId: string, userId: string) => Promise<Course>,
  ) =>
    t.field({
      type: CourseType,
      description,
      authScopes: MANAGERS,
      args: { ...courseIdArg, userId: t.arg.id({ required: true, description: 'A member of Teachers.' }) },
      resolve: (_root, { courseId, userId }, context) =>
        withNewRights(context, change(context.services.courseStaff, viewerOf(context), courseId, userId)),
    });

  const enrolment = (enrolled: boolean, description: string) =>
    t.int({
      description: `${description} For owners. Returns how many changed.`,
      authScopes: MANAGERS,
      args: { ...courseIdArg, ...userIdsArg },
      resolve: (_root, { courseId, userIds }, context) =>
        context.services.courses.setEnrolled(viewerOf(context), courseId, userIds, enrolled),
    });

  return {
    courseCreate: t.field({
      type: CourseType,
      description: 'Makes a course that the caller owns. For teachers.',
      authScopes: anyRole('TEACHER'),
      args: { ...titleArg, requestId: t.arg.string({ description: REQUEST_ID }) },
      resolve: (_root, { title, requestId }, context) =>
        withNewRights(context, context.services.courses.create(viewerOf(context), title, requestId)),
    }),
    courseEnsure: t.field({
      type: CourseType,
      description:
        'The newest course that the caller owns and has not archived. If there is none, makes one, however many ask at once.',
      authScopes: anyRole('TEACHER'),
      args: titleArg,
      resolve: (_root, { title }, context) =>
        withNewRights(context, context.services.courses.ensure(viewerOf(context), title)),
    }),
    courseRename: t.field({
      type: CourseType,
      description: 'Gives a course another title. For owners.',
      authScopes: MANAGERS,
      args: { ...idArg, ...titleArg },
      resolve: (_root, { id, title }, context) =>
        context.services.courses.rename(viewerOf(context), id, title),
    }),
    courseSetArchived: t.field({
      type: CourseType,
      description:
        'Archiving closes its lessons, calls off its games and makes it read-only. Restoring lets it change again. For owners.',
      authScopes: MANAGERS,
      args: { ...idArg, archived: t.arg.boolean({ required: true, description: 'False restores.' }) },
      resolve: (_root, { id, archived }, context) =>
        withNewRights(context, context.services.courses.setArchived(viewerOf(context), id, archived)),
    }),
    courseAddAssistant: staffChange(
      'Makes someone an assistant, even if they were an owner. For owners.',
      (staff, ...change) => staff.add(...change, 'ASSISTANT'),
    ),
    courseAddOwner: staffChange('Makes someone a further owner. For owners.', (staff, ...change) =>
      staff.add(...change, 'OWNER'),
    ),
    courseRemoveStaff: staffChange(
      'Removes an owner or an assistant, but never the last owner. For owners, and for anyone who removes themselves.',
      (staff, ...change) => staff.remove(...change),
    ),
    courseHandOver: staffChange(
      "Makes someone an owner in the caller's place, who leaves the course. An admin who is no owner replaces all the owners.",
      (staff, ...change) => staff.handOver(...change),
    ),
    courseEnrol: enrolment(true, 'Enrols people whom the caller can see, and changes nothing else of them.'),
    courseUnenrol: enrolment(false, 'Takes students out of a course and its sections. Their games stay.'),
  };
});
