import type { Group } from '../../generated/prisma/client.ts';
import { anyRole, builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { connectionOf, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import { groupsVisibleTo, managesGroup, seesGroup } from '../permissions.ts';
import { nameMatcher, peopleWhere } from '../people/search.ts';
import { afterName, BY_NAME, nameCursorOf } from './cursors.ts';
import { inCourseArg, RoleType, UserConnection, userPage, UserType } from './user.ts';

export const GroupType = builder.prismaObject('Group', {
  description: 'A class, a section of a course, or one of the four built-in groups.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Identifies the group.' }),
    name: t.exposeString('name', {
      description: 'The four built-in groups answer with their English names; the app translates them.',
    }),
    role: t.expose('role', {
      type: RoleType,
      nullable: true,
      description: 'What it grants its members. Null if nothing.',
    }),
    courseId: t.exposeID('courseId', {
      nullable: true,
      description: 'The course that it is a section of. Null outside any.',
    }),
    builtIn: t.exposeBoolean('builtIn', { description: 'Whether it is one of the four that always exist.' }),
    canManage: t.boolean({
      description: 'Whether the viewer may change it.',
      resolve: (group, _args, context) => managesGroup(viewerOf(context), group),
    }),
    memberCount: t.int({
      description: 'How many of its active members the viewer may see.',
      resolve: ({ id }, _args, context) =>
        context.services.database.prisma.user.count({
          where: peopleWhere(viewerOf(context), { groupId: id }),
        }),
    }),
    members: t.field({
      type: UserConnection,
      description: 'Its active members whom the viewer may see.',
      args: pageArgs,
      resolve: ({ id }, args, context) => userPage(context, { ...args, groupId: id }),
    }),
  }),
});

const GroupConnection = connectionOf<Group>('Group', GroupType, 'A page of groups, by name.');

builder.prismaObjectField(UserType, 'groups', (t) =>
  t.field({
    type: [GroupType],
    description: 'Those of their groups that the viewer may see, by name.',
    select: { memberships: { select: { group: true }, orderBy: { group: { nameKey: 'asc' } } } },
    resolve({ memberships }, _args, context) {
      const viewer = viewerOf(context);
      return memberships.map(({ group }) => group).filter((group) => seesGroup(viewer, group));
    },
  }),
);

const groupById = ({ services }: Context, id: string, query = {}): Promise<Group> =>
  services.database.prisma.group.findUniqueOrThrow({ ...query, where: { id } });

builder.queryFields((t) => ({
  group: t.prismaField({
    type: GroupType,
    nullable: true,
    description: 'Null when there is no such group or the viewer may not see it.',
    authScopes: SIGNED_IN,
    args: { id: t.arg.id({ required: true, description: "The group's id." }) },
    resolve: (query, _root, { id }, context) =>
      context.services.database.prisma.group.findFirst({
        ...query,
        where: { AND: [{ id }, groupsVisibleTo(viewerOf(context))] },
      }),
  }),
  groups: t.field({
    type: GroupConnection,
    description:
      "Every group for admins, and for teachers all but other teachers' sections. Anyone else gets their own.",
    authScopes: SIGNED_IN,
    args: {
      search: t.arg.string({
        description: 'Words that must all be in the name, whatever their case, accents and apostrophes.',
      }),
      ...inCourseArg,
      ...pageArgs,
    },
    async resolve(_root, { search, courseId, first, after }, context) {
      const size = pageSize(first);
      const found = await context.services.database.prisma.group.findMany({
        where: {
          AND: [groupsVisibleTo(viewerOf(context)), afterName(after), courseId == null ? {} : { courseId }],
        },
        orderBy: [...BY_NAME],
        // A group's key keeps its accents, since they may be all that tells two groups apart.
        take: search ? undefined : size + 1,
      });
      const matches = nameMatcher(search);
      return pageOf(
        found.filter(({ name }) => matches(name)),
        size,
        nameCursorOf,
      );
    },
  }),
}));

builder.mutationFields((t) => {
  const membership = (change: 'add' | 'remove', description: string) =>
    t.prismaField({
      type: GroupType,
      description,
      authScopes: anyRole('ADMIN', 'TEACHER'),
      args: {
        groupId: t.arg.id({ required: true, description: 'The group.' }),
        userId: t.arg.id({ required: true, description: 'The person.' }),
      },
      async resolve(query, _root, { groupId, userId }, context) {
        await context.services.roster.memberships[change](viewerOf(context), groupId, userId);
        return groupById(context, groupId, query);
      },
    });

  return {
    groupCreate: t.prismaField({
      type: GroupType,
      description: 'Makes a group. Only an admin may make one that grants a staff role.',
      authScopes: anyRole('ADMIN', 'TEACHER'),
      args: {
        name: t.arg.string({
          required: true,
          description: 'Unique within its course, or outside all, whatever its case.',
        }),
        courseId: t.arg.id({ description: 'Makes it a section of this course, which grants no role.' }),
        role: t.arg({ type: RoleType, description: 'What it grants. Nothing unless given.' }),
      },
      resolve: async (query, _root, { name, role, courseId }, context) =>
        groupById(
          context,
          await context.services.roster.groups.create(viewerOf(context), name, role ?? null, courseId),
          query,
        ),
    }),
    groupUpdate: t.prismaField({
      type: GroupType,
      description:
        'Renames a group or sets its role. A staff role takes an admin; the built-in groups stay as they are.',
      authScopes: anyRole('ADMIN', 'TEACHER'),
      args: {
        id: t.arg.id({ required: true, description: 'The group.' }),
        name: t.arg.string({ description: 'Its new name.' }),
        role: t.arg({ type: RoleType, description: 'Its new role: null for none, left out for no change.' }),
      },
      async resolve(query, _root, { id, ...changes }, context) {
        await context.services.roster.groups.update(viewerOf(context), id, changes);
        return groupById(context, id, query);
      },
    }),
    groupDelete: t.boolean({
      description:
        'Deletes a group other than the built-in four. Its members stay on the roster. Always true.',
      authScopes: anyRole('ADMIN', 'TEACHER'),
      args: { id: t.arg.id({ required: true, description: 'The group.' }) },
      async resolve(_root, { id }, context) {
        await context.services.roster.groups.delete(viewerOf(context), id);
        return true;
      },
    }),
    groupAddMember: membership(
      'add',
      'Puts a person in a group, at once. Gaining a staff role voids any sign-in that a non-admin issued.',
    ),
    groupRemoveMember: membership(
      'remove',
      'Takes a person out of a group, at once. The last active admin cannot be removed.',
    ),
  };
});
