import { anyRole, builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { exportRoster } from '../people/export.ts';
import { idsOf, MOST_AT_ONCE } from '../people/members.ts';
import { managedBy, managesRoster } from '../permissions.ts';
import { peopleWhere } from '../people/search.ts';
import { BY_NAME } from './cursors.ts';
import { filterArgs, inCourseArg, UserConnection, userById, UserType } from './user.ts';

export const MANAGERS = anyRole('ADMIN', 'TEACHER');

export const userIdsArg = builder.args((t) => ({
  userIds: t.idList({
    required: true,
    description: `The people, ${MOST_AT_ONCE} at most. All change or none does.`,
  }),
}));

builder.objectField(UserConnection, 'managedIds', (t) =>
  t.idList({
    description: `The first ${MOST_AT_ONCE} on all pages whom the viewer may change, for changing them at once.`,
    async resolve({ where }, _args, context) {
      const viewer = viewerOf(context);
      if (!managesRoster(viewer)) return [];
      const people = await context.services.database.prisma.user.findMany({
        where: { AND: [where, managedBy(viewer)] },
        orderBy: [...BY_NAME],
        take: MOST_AT_ONCE,
        select: { id: true },
      });
      return idsOf(people);
    },
  }),
);

builder.queryField('rosterExport', (t) =>
  t.string({
    description:
      'The people whom the viewer teaches or manages, as a CSV file that Excel opens and that imports back unchanged. The audit log records it.',
    authScopes: MANAGERS,
    args: {
      ...filterArgs,
      ...inCourseArg,
      semicolons: t.arg.boolean({
        description: 'For an Excel that splits at semicolons, as the Russian one does.',
      }),
    },
    resolve(_root, { semicolons, ...filter }, context) {
      const viewer = viewerOf(context);
      return exportRoster(
        context.services.database,
        viewer,
        peopleWhere(viewer, filter),
        semicolons ? ';' : ',',
        filter.courseId,
      );
    },
  }),
);

const UpdateInput = builder.inputType('UserUpdateInput', {
  description: 'Changes to a person. What is left out stays.',
  fields: (t) => ({
    name: t.string({ description: 'Their full name.' }),
    username: t.string({ description: 'Unique, whatever its case, and without spaces.' }),
    idNumber: t.string({ description: 'Their number at the school or university. Null or empty for none.' }),
    email: t.string({ description: 'Their e-mail address. Null or empty for none.' }),
    groupIds: t.idList({
      description: 'All their groups from now on, whatever others have changed meanwhile.',
    }),
    joinGroupIds: t.idList({ description: 'Groups that they join. Their other groups stay.' }),
    leaveGroupIds: t.idList({ description: 'Groups that they leave. Their other groups stay.' }),
  }),
});

builder.mutationFields((t) => ({
  userUpdate: t.prismaField({
    type: UserType,
    description: 'Edits a person. Staff, and groups that grant a staff role, take an admin.',
    authScopes: MANAGERS,
    args: {
      id: t.arg.id({ required: true, description: 'The person.' }),
      input: t.arg({ type: UpdateInput, required: true, description: 'What changes.' }),
    },
    async resolve(query, _root, { id, input }, context) {
      await context.services.roster.people.update(viewerOf(context), id, input);
      return userById(context, id, query);
    },
  }),
  usersSetActive: t.int({
    description:
      'Deactivates or restores people, and returns how many changed. The deactivated are signed out and leave their running games.',
    authScopes: MANAGERS,
    args: {
      ...userIdsArg,
      active: t.arg.boolean({ required: true, description: 'False deactivates; true restores.' }),
    },
    resolve: (_root, { userIds, active }, context) =>
      context.services.removals.setActive(viewerOf(context), userIds, active),
  }),
  userErase: t.boolean({
    description:
      "Removes a person's name, groups and sign-in for good. Their games stay, anonymous. Always true.",
    authScopes: MANAGERS,
    args: { id: t.arg.id({ required: true, description: 'The person.' }) },
    async resolve(_root, { id }, context) {
      await context.services.removals.erase(viewerOf(context), id);
      return true;
    },
  }),
  usersErase: t.int({
    description:
      'Erases people as `userErase` does, and returns how many. Those erased already are passed over, so one that was cut short can be sent again.',
    authScopes: MANAGERS,
    args: {
      userIds: t.arg.idList({
        required: true,
        description: `The people, ${MOST_AT_ONCE} at most, without the caller. All are checked before any is erased.`,
      }),
    },
    resolve: (_root, { userIds }, context) => context.services.removals.eraseMany(viewerOf(context), userIds),
  }),
}));
