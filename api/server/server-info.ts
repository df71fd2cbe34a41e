import { ANYONE, builder } from '../graphql/builder.ts';
import type { Services } from '../services.ts';

const ServerInfoType = builder.objectRef<Services>('ServerInfo').implement({
  description: 'What anyone may know of this server.',
  fields: (t) => ({
    needsSetup: t.boolean({
      description: 'True until the first account is made.',
      resolve: ({ roster }) => roster.firstAccount.isNeeded(),
    }),
    demo: t.boolean({
      description: 'Whether this is the throwaway demo.',
      resolve: ({ demo }) => demo !== null,
    }),
    now: t.field({
      type: 'DateTime',
      description: "The server's time, to count down to deadlines by.",
      resolve: ({ clock }) => clock.now(),
    }),
    publicUrl: t.string({
      nullable: true,
      description: 'Its lasting address. Null if it has none.',
      resolve: ({ config }) => config.publicUrl,
    }),
  }),
});

builder.queryField('serverInfo', (t) =>
  t.field({
    type: ServerInfoType,
    description: 'About this server.',
    authScopes: ANYONE,
    resolve: (_root, _args, { services }) => services,
  }),
);
