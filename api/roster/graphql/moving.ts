import { builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import type { Moved } from '../groups/memberships.ts';
import { ofGroupRole, ofMemberships, type RoleChanges, type RoleCount } from '../groups/role-changes.ts';
import { MANAGERS, userIdsArg } from './managing.ts';
import { RoleType } from './user.ts';

const RoleCountType = builder.objectRef<RoleCount>('RoleCount').implement({
  description: 'A role, and how many people it concerns.',
  fields: (t) => ({
    role: t.expose('role', { type: RoleType, description: 'The role.' }),
    count: t.exposeInt('count', { description: 'How many people.' }),
  }),
});

const RoleChangesType = builder.objectRef<RoleChanges>('RoleChanges').implement({
  description:
    'What a change of groups would do to the roles and sign-ins of people whom the viewer manages.',
  fields: (t) => ({
    gained: t.expose('gained', { type: [RoleCountType], description: 'Roles that they do not hold yet.' }),
    lost: t.expose('lost', { type: [RoleCountType], description: 'Roles that no other group gives them.' }),
    signInVoidedIds: t.exposeIDList('signInVoidedIds', {
      description:
        'Those whose card or password would end, as it came from a non-admin and they gain a staff role.',
    }),
  }),
});

builder.queryFields((t) => ({
  membershipPreview: t.field({
    type: RoleChangesType,
    description: 'What joining and leaving groups would do. Changes nothing.',
    authScopes: MANAGERS,
    extensions: { load: 'heavy' },
    args: {
      userIds: t.arg.idList({ required: true, description: 'The people.' }),
      joinGroupIds: t.arg.idList({ description: 'The groups that they would join.' }),
      leaveGroupIds: t.arg.idList({ description: 'The groups that they would leave.' }),
    },
    resolve: (_root, { userIds, joinGroupIds, leaveGroupIds }, context) =>
      ofMemberships(
        context.services.database,
        viewerOf(context),
        userIds,
        joinGroupIds ?? [],
        leaveGroupIds ?? [],
      ),
  }),
  groupRolePreview: t.field({
    type: RoleChangesType,
    description: "What changing a group's role, or deleting the group, would do. Changes nothing.",
    authScopes: MANAGERS,
    extensions: { load: 'heavy' },
    args: {
      id: t.arg.id({ required: true, description: 'The group.' }),
      role: t.arg({ type: RoleType, description: 'Its new role. None unless given, as when it is deleted.' }),
    },
    resolve: (_root, { id, role }, context) =>
      ofGroupRole(context.services.database, viewerOf(context), id, role ?? null),
  }),
}));

const MovedType = builder.objectRef<Moved>('Regrouping').implement({
  description: 'What became of the people in a move. Whoever is in none of the counts is unchanged.',
  fields: (t) => ({
    moved: t.exposeInt('moved', { description: 'How many left the one group and joined the other.' }),
    added: t.exposeInt('added', { description: 'How many only joined.' }),
    removed: t.exposeInt('removed', { description: 'How many only left.' }),
  }),
});

const moveArgs = builder.args((t) => ({
  ...userIdsArg,
  fromGroupId: t.id({ description: 'The group that they leave.' }),
  toGroupId: t.id({ description: 'The group that they join.' }),
}));

builder.mutationFields((t) => ({
  usersRegroup: t.field({
    type: MovedType,
    description: 'Takes people out of one group and puts them in another, or does either alone.',
    authScopes: MANAGERS,
    args: moveArgs,
    resolve: (_root, move, context) => context.services.roster.memberships.move(viewerOf(context), move),
  }),
  usersMove: t.int({
    description: 'Does what `usersRegroup` does, and returns how many people changed in any way.',
    authScopes: MANAGERS,
    args: moveArgs,
    async resolve(_root, move, context) {
      const { moved, added, removed } = await context.services.roster.memberships.move(
        viewerOf(context),
        move,
      );
      return moved + added + removed;
    },
  }),
}));
