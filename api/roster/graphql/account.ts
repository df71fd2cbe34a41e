import type { Session } from '../../generated/prisma/client.ts';
import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { connectionOf, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import { Refusal } from '../../platform/refusal.ts';
import { createApiToken } from '../sign-in/api-tokens.ts';
import { beforeId } from './cursors.ts';
import { UserType } from './user.ts';

const ReissueType = builder.objectRef<{ at: Date; byId: string | null }>('Reissue').implement({
  description: "Someone else's replacing of a person's card or password.",
  fields: (t) => ({
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
    by: t.string({
      nullable: true,
      description: "Their name. Null for the server's console.",
      resolve: async ({ byId }, _args, { services }) =>
        byId && (await services.roster.directory.get(byId))?.name,
    }),
  }),
});

builder.prismaObjectFields(UserType, (t) => ({
  hasCard: t.boolean({
    nullable: true,
    description:
      'Whether they sign in by card and have no password of their own yet. Null for anyone but themselves.',
    resolve: ({ id, cardHash }, _args, { viewer }) => (viewer?.id === id ? cardHash !== null : null),
  }),
  lastReissue: t.field({
    type: ReissueType,
    nullable: true,
    description: 'Null if their sign-in was never replaced, and for anyone but themselves.',
    resolve: ({ id, reissuedAt, reissuedById }, _args, { viewer }) =>
      viewer?.id === id && reissuedAt ? { at: reissuedAt, byId: reissuedById } : null,
  }),
}));

const SessionType = builder.objectRef<Session>('Session').implement({
  description: 'A place where the viewer is signed in, or one of their API tokens.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Identifies it. This is not the token.' }),
    name: t.exposeString('name', { nullable: true, description: "An API token's name. Null for a sign-in." }),
    device: t.exposeString('device', {
      nullable: true,
      description: 'The User-Agent that signed in, if it gave one.',
    }),
    byCard: t.exposeBoolean('byCard', { description: 'Whether it was opened with a sign-in card.' }),
    byOidc: t.exposeBoolean('byOidc', { description: "Whether it was opened by the university's sign-in." }),
    readOnly: t.exposeBoolean('readOnly', { description: 'Whether every mutation is refused to it.' }),
    courseId: t.exposeID('courseId', {
      nullable: true,
      description: 'The one course that it is limited to, if any.',
    }),
    scoreboardLessonId: t.exposeID('scoreboardLessonId', {
      nullable: true,
      description: 'The lesson whose scoreboard is all that it reads, if any.',
    }),
    current: t.boolean({
      description: 'Whether it is the one that is asking.',
      resolve: ({ id }, _args, { viewer }) => id === viewer?.sessionId,
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it began.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it ends by itself.' }),
  }),
});

const SessionConnection = connectionOf<Session>('Session', SessionType, 'A page of sessions, newest first.');

async function sessionPage(
  context: Context,
  tokens: boolean,
  page: { first?: number | null; after?: string | null },
) {
  const { database, clock } = context.services;
  const size = pageSize(page.first);
  const found = await database.prisma.session.findMany({
    where: {
      userId: viewerOf(context).id,
      name: tokens ? { not: null } : null,
      expiresAt: { gt: new Date(clock.now()) },
      ...beforeId(page.after),
    },
    orderBy: { id: 'desc' },
    take: size + 1,
  });
  return pageOf(found, size, ({ id }) => id);
}

builder.queryFields((t) => {
  const list = (tokens: boolean, description: string) =>
    t.field({
      type: SessionConnection,
      description,
      authScopes: SIGNED_IN,
      args: pageArgs,
      resolve: (_root, page, context) => sessionPage(context, tokens, page),
    });
  return {
    mySessions: list(false, 'Where the viewer is signed in.'),
    myApiTokens: list(true, "The viewer's API tokens."),
  };
});

export const NewApiTokenType = builder
  .objectRef<{ token: string; apiToken: Session }>('NewApiToken')
  .implement({
    description: 'An API token that has just been made.',
    fields: (t) => ({
      token: t.exposeString('token', {
        description: 'Send it as `Authorization: Bearer <token>`. It is shown this once.',
      }),
      apiToken: t.expose('apiToken', { type: SessionType, description: 'How `myApiTokens` lists it.' }),
    }),
  });

builder.mutationFields((t) => ({
  apiTokenCreate: t.field({
    type: NewApiTokenType,
    description: 'Makes a token that acts as the caller for a year, or until their password or card changes.',
    authScopes: SIGNED_IN,
    args: {
      name: t.arg.string({ required: true, description: 'What it is for.' }),
      readOnly: t.arg.boolean({ description: 'Allows queries and subscriptions only.' }),
      courseId: t.arg.id({ description: 'Limits it to this course, which the caller owns or assists in.' }),
    },
    resolve: (_root, { name, readOnly, courseId }, context) =>
      createApiToken(context.services, viewerOf(context), name, { readOnly: readOnly ?? false, courseId }),
  }),
  sessionRevoke: t.boolean({
    description:
      "Ends one of the caller's sessions or API tokens at once, and closes its sockets. Always true.",
    authScopes: SIGNED_IN,
    args: { id: t.arg.id({ required: true, description: 'From `mySessions` or `myApiTokens`.' }) },
    async resolve(_root, { id }, context) {
      if (await context.services.roster.sessions.close(viewerOf(context), id)) return true;
      throw new Refusal('NOT_FOUND', 'You have no such session or token.');
    },
  }),
}));
