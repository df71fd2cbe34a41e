import { ANYONE, builder } from '../graphql/builder.ts';
import { Refusal } from '../platform/refusal.ts';
import { signInAs, SignInType } from '../roster/graphql/sign-in.ts';
import { RoleType } from '../roster/graphql/user.ts';
import { noSuchPerson } from '../roster/people/members.ts';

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
      userId: t.arg.id({ description: 'A particular person instead of the usual one for the role.' }),
    },
    async resolve(_root, { role, userId }, context) {
      const { demo, roster } = context.services;
      if (!demo) throw new Refusal('NOT_FOUND', 'This server is not a demo.');
      await demo.ready;
      const person = await roster.directory.get(userId ?? demo.accounts[role]);
      if (!person?.active) throw noSuchPerson();
      return signInAs(context, person.id);
    },
  }),
);
