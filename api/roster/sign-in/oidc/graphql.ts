import type { Identity } from '../../../generated/prisma/client.ts';
import { ANYONE, anyRole, builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { type Context, viewerOf } from '../../../graphql/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { type Oidc, START_PATH } from './oidc.ts';
import { notOffered } from './refusals.ts';
import { unlink } from './unlinking.ts';
import { userIdsArg } from '../../graphql/managing.ts';
import { manages, UserType } from '../../graphql/user.ts';

const ProviderType = builder.objectRef<Oidc>('OidcProvider').implement({
  description: "The university's sign-in.",
  fields: (t) => ({
    name: t.string({
      nullable: true,
      description: 'What to call it. Null unless the operator has said.',
      resolve: ({ config }) => config.name,
    }),
    startUrl: t.string({
      description:
        'Where a browser goes to sign in. It takes `next`, a path to return to; `invitation`; and `prompt=login`.',
      resolve: (_oidc, _args, { services }) => (services.config.publicUrl ?? '') + START_PATH,
    }),
  }),
});

builder.queryField('oidcProvider', (t) =>
  t.field({
    type: ProviderType,
    nullable: true,
    description: 'Null unless the server has one.',
    authScopes: ANYONE,
    resolve: (_root, _args, { services }) => services.oidc,
  }),
);

const LinkType = builder.objectRef<Identity>('OidcLink').implement({
  description: "A person's account at the university.",
  fields: (t) => ({
    label: t.exposeString('label', { description: 'What the university called it then. It may be empty.' }),
    linkedAt: t.expose('linkedAt', { type: 'DateTime', description: 'When it was linked.' }),
  }),
});

/** Prisma makes one statement of the calls for a page of people. */
export const identityOf = ({ services }: Context, userId: string): Promise<Identity | null> =>
  services.database.prisma.identity.findUnique({ where: { userId } });

builder.prismaObjectFields(UserType, (t) => ({
  oidcLink: t.field({
    type: LinkType,
    nullable: true,
    description: 'Null if they are not linked, and unless the viewer is this person or manages them.',
    extensions: { load: 'batched' },
    resolve: async ({ id }, _args, context) =>
      context.viewer?.id === id || (await manages(context, id)) ? identityOf(context, id) : null,
  }),
  hasPassword: t.boolean({
    nullable: true,
    description: 'Null for anyone but themselves.',
    resolve: ({ id, passwordHash }, _args, { viewer }) => (viewer?.id === id ? passwordHash !== null : null),
  }),
}));

function unlinkAs(context: Context, userIds: readonly string[] | 'own'): Promise<number> {
  const { database, roster } = context.services;
  return unlink(database, roster.directory, viewerOf(context), userIds);
}

builder.mutationFields((t) => ({
  oidcLinkStart: t.string({
    description:
      "Begins to link the caller's university account, and returns where to send the browser. Only the app's cookie may, so that no other browser can finish it.",
    authScopes: SIGNED_IN,
    async resolve(_root, _args, context) {
      const { services, client } = context;
      const { sessionId, kind } = viewerOf(context);
      if (!services.oidc) throw notOffered();
      const isToken = await services.database.prisma.session.count({
        where: { id: sessionId, name: { not: null } },
      });
      if (!client.oidc || isToken || kind !== 'MEMBER')
        throw new Refusal('FORBIDDEN', 'Link your account on your account page.');
      const errand = { redirectUri: client.oidc.redirectUri(), next: '/account', linkSessionId: sessionId };
      const departure = await services.oidc.start(errand, true);
      client.oidc.keep(departure);
      return departure.url;
    },
  }),
  oidcUnlink: t.boolean({
    description:
      "Removes the caller's link, and ends their sessions and tokens, but for this one if a password or a card opened it. Refused if they have neither. False if they were not linked.",
    authScopes: SIGNED_IN,
    resolve: async (_root, _args, context) => (await unlinkAs(context, 'own')) > 0,
  }),
  usersOidcUnlink: t.int({
    description:
      "For admins: removes people's links, with their sessions and tokens. Returns how many had one.",
    authScopes: anyRole('ADMIN'),
    args: userIdsArg,
    resolve: (_root, { userIds }, context) => unlinkAs(context, userIds),
  }),
}));
