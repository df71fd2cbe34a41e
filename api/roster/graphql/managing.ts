import { anyRole, builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { exportRoster } from '../people/export.ts';
import { idsOf, MOST_AT_ONCE } from '../people/members.ts';
import { managesRoster } from '../permissions.ts';
import { managedBy, peopleWhere } from '../people/search.ts';
import { BY_NAME } from './cursors.ts';
import { filterArgs, UserConnection, userById, UserType } from './user.ts';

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
      'The people whom the viewer manages, as a CSV file that Excel opens and that imports back unchanged.',
    authScopes: MANAGERS,
    args: {
      ...filterArgs,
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
      );
    },
  }),
);

const UpdateInput = builder.inputType('UserUpdateInput', {
  description: 'Changes to a person. What is left out stays.',
  fields: (t) => ({
    name: t.string({ description: 'Their full name.' }),
    username: t.string({ description: 'Unique, whatever its case, and without spaces.' }),
    groupIds: t.idList({ description: 'All their groups from now on.' }),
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
  usersMove: t.int({
    description:
      'Takes people out of one group and puts them in another, or does either alone. Returns how many changed.',
    authScopes: MANAGERS,
    args: {
      ...userIdsArg,
      fromGroupId: t.arg.id({ description: 'The group that they leave.' }),
      toGroupId: t.arg.id({ description: 'The group that they join.' }),
    },
    resolve: (_root, move, context) => context.services.roster.memberships.move(viewerOf(context), move),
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
}));
