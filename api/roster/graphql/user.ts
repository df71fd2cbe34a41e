import type { Prisma, User } from '../../generated/prisma/client.ts';
import { ANYONE, anyRole, builder, NULL_WHEN_HIDDEN, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { connectionOf, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import { type Awaitable, whenReady } from '../../platform/structures/awaitable.ts';
import { knowsDetails, managesPerson, peopleVisibleTo, teachesPerson } from '../permissions.ts';
import { type PeopleFilter, peopleWhere } from '../people/search.ts';
import { afterName, BY_NAME, nameCursorOf } from './cursors.ts';
import type { Person } from '../people/person.ts';

export const RoleType = builder.enumType('Role', {
  description: 'What a group lets its members do. A role comes from membership and from nothing else.',
  values: {
    ADMIN: { description: 'Manages everyone and every group.' },
    TEACHER: { description: 'Starts games and lessons; manages students and class groups.' },
    STUDENT: { description: 'Plays.' },
    DEALER: { description: 'Enters cards.' },
  } as const,
});

type Right = (viewer: Person, person: Person) => boolean;

const holds = (right: Right, context: Context, id: string): Awaitable<boolean> =>
  whenReady(
    context.services.roster.directory.get(id),
    (person) => !!person && !!context.viewer && right(context.viewer, person),
  );

export const manages = (context: Context, id: string) => holds(managesPerson, context, id);

const selfOr =
  (right: Right) =>
  ({ id }: { id: string }, _args: unknown, context: Context) =>
    context.viewer?.id === id || holds(right, context, id);

export const UserType = builder.prismaObject('User', {
  description: 'A person.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Identifies the person.' }),
    name: t.exposeString('name', { description: 'Their full name.' }),
    username: t.exposeString('username', {
      ...NULL_WHEN_HIDDEN,
      description: 'Null unless the viewer is this person, teaches them or is an admin.',
      authScopes: selfOr(teachesPerson),
    }),
    idNumber: t.exposeString('idNumber', {
      ...NULL_WHEN_HIDDEN,
      description:
        'Their number at the school or university. Null if unknown, whenever `username` is hidden, and for teachers outside their home course.',
      authScopes: selfOr(knowsDetails),
    }),
    email: t.exposeString('email', {
      ...NULL_WHEN_HIDDEN,
      description: 'In lower case. Null if unknown, and whenever `idNumber` is hidden.',
      authScopes: selfOr(knowsDetails),
    }),
    roles: t.field({
      type: [RoleType],
      description: 'What their groups grant.',
      resolve: ({ id }, _args, { services }) =>
        whenReady(services.roster.directory.get(id), (person) => person?.roles ?? []),
    }),
    active: t.boolean({
      description: 'False once they are deactivated.',
      resolve: ({ deactivatedAt }) => deactivatedAt === null,
    }),
    canManage: t.boolean({
      description: 'Whether the viewer may change this person.',
      resolve: ({ id }, _args, context) => manages(context, id),
    }),
  }),
});

export const UserConnection = connectionOf<User, { where: Prisma.UserWhereInput }>(
  'User',
  UserType,
  'A page of people, by name.',
);

builder.objectField(UserConnection, 'totalCount', (t) =>
  t.int({
    description: 'How many there are on all pages.',
    resolve: ({ where }, _args, { services }) => services.database.prisma.user.count({ where }),
  }),
);

export const inCourseArg = builder.args((t) => ({
  courseId: t.id({ description: 'Only those of this course.' }),
}));

export const filterArgs = builder.args((t) => ({
  role: t.field({ type: RoleType, description: 'Only people with this role.' }),
  groupId: t.id({ description: 'Only members of this group.' }),
  search: t.string({
    description:
      'Words that must all be in the name, username, id number or e-mail. Case is ignored, and so are a name’s accents and apostrophes.',
  }),
  active: t.boolean({ description: 'False for the deactivated instead of the active.' }),
  canSignIn: t.boolean({
    description: 'Only people whom the viewer manages and who have, or lack, a password or a card.',
  }),
  cardUnprinted: t.boolean({
    description: 'Only people whom the viewer manages and whose card is, or is not, waiting to be printed.',
  }),
}));

export async function userPage(
  context: Context,
  { first, after, ...filter }: PeopleFilter & { first?: number | null; after?: string | null },
) {
  const size = pageSize(first);
  const where = peopleWhere(viewerOf(context), filter);
  const found = await context.services.database.prisma.user.findMany({
    where: { AND: [where, afterName(after)] },
    orderBy: [...BY_NAME],
    take: size + 1,
  });
  return { ...pageOf(found, size, nameCursorOf), where };
}

export const userById = ({ services }: Context, id: string, query = {}): Promise<User> =>
  services.database.prisma.user.findUniqueOrThrow({ ...query, where: { id } });

builder.queryFields((t) => ({
  me: t.prismaField({
    type: UserType,
    nullable: true,
    description: 'The viewer. Null when signed out.',
    authScopes: ANYONE,
    resolve: (query, _root, _args, context) => context.viewer && userById(context, context.viewer.id, query),
  }),
  user: t.prismaField({
    type: UserType,
    nullable: true,
    description: 'Null when there is no such person on the roster or the viewer may not see them.',
    authScopes: SIGNED_IN,
    args: { id: t.arg.id({ required: true, description: "The person's id." }) },
    resolve: (query, _root, { id }, context) =>
      context.services.database.prisma.user.findFirst({
        ...query,
        where: { AND: [{ id }, peopleVisibleTo(viewerOf(context))] },
      }),
  }),
  users: t.field({
    type: UserConnection,
    description:
      "The roster for teachers and admins, but for a teacher without other teachers' courses. Anyone else gets themselves and their classmates.",
    authScopes: SIGNED_IN,
    args: { ...filterArgs, ...inCourseArg, ...pageArgs },
    resolve: (_root, args, context) => userPage(context, args),
  }),
}));

builder.subscriptionField('me', (t) =>
  t.field({
    type: UserType,
    description: 'The viewer, now and whenever their name or groups change.',
    authScopes: SIGNED_IN,
    subscribe: (_root, _args, context) =>
      live(context, { topics: () => [], read: ({ id }) => userById(context, id) }),
    resolve: (user: User) => user,
  }),
);

const CreateInput = builder.inputType('UserCreateInput', {
  description: 'A new person on the roster.',
  fields: (t) => ({
    username: t.string({ required: true, description: 'Unique, whatever its case, and without spaces.' }),
    name: t.string({ required: true, description: 'Their full name.' }),
    idNumber: t.string({ description: 'Their number at the school or university.' }),
    email: t.string({ description: 'Their e-mail address.' }),
    password: t.string({
      description: '8 characters or more. Without one they cannot sign in until given a way to.',
    }),
    groupIds: t.idList({ description: 'Their groups. None unless given.' }),
    courseId: t.id({
      description:
        'The course that they are a student of, and have as their home. Unless given, that of their sections, if any.',
    }),
  }),
});

builder.mutationField('userCreate', (t) =>
  t.prismaField({
    type: UserType,
    description: 'Adds a person. Only an admin may put them in a group that grants a staff role.',
    authScopes: anyRole('ADMIN', 'TEACHER'),
    args: { input: t.arg({ type: CreateInput, required: true, description: 'Who they are.' }) },
    resolve: async (query, _root, { input }, context) =>
      userById(context, await context.services.roster.people.create(viewerOf(context), input), query),
  }),
);
