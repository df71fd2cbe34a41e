import { ANYONE, builder } from '../graphql/builder.ts';
import { Refusal } from '../platform/refusal.ts';
import { signInAs, SignInType } from '../roster/graphql/sign-in.ts';
import { RoleType } from '../roster/graphql/user.ts';

builder.mutationField('demoSignIn', (t) =>
  t.field({
    type: SignInType,
    description: 'Signs in as someone in the sample class. Outside the demo it is NOT_FOUND.',
    authScopes: ANYONE,
    args: {
      role: t.arg({
        type: RoleType,
        required: true,
        description: 'Whom to be. The teacher is the admin too.',
      }),
    },
    resolve(_root, { role }, context) {
      const { demo } = context.services;
      if (!demo) throw new Refusal('NOT_FOUND', 'This server is not a demo.');
      return signInAs(context, demo[role]);
    },
  }),
);
