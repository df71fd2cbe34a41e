import { builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import type { SignInCard } from '../sign-in/issuing.ts';
import { MANAGERS, userIdsArg } from './managing.ts';
import { manages, UserType } from './user.ts';

const SignInCardType = builder.objectRef<SignInCard>('SignInCard').implement({
  description: 'What is printed for one person. The code is not kept, so it is shown this once.',
  fields: (t) => ({
    userId: t.exposeID('userId', { description: 'Whose card it is.' }),
    name: t.exposeString('name', { description: 'Their full name.' }),
    username: t.exposeString('username', { description: 'Their username.' }),
    code: t.exposeString('code', {
      description: 'Signs in by itself, until they set a password or get another card.',
    }),
  }),
});

builder.prismaObjectField(UserType, 'canSignIn', (t) =>
  t.boolean({
    nullable: true,
    description: 'Whether they have a password or a card. Null unless the viewer manages them.',
    authScopes: ({ id }, _args, context) => manages(context, id),
    unauthorizedResolver: () => null,
    resolve: ({ passwordHash, cardHash }) => passwordHash !== null || cardHash !== null,
  }),
);

const RULES =
  'It ends the earlier password or card, with all sessions and API tokens. Refused for oneself, for a current opponent in a game with hidden hands, and for staff unless by an admin.';

builder.mutationFields((t) => ({
  signInCardsIssue: t.field({
    type: [SignInCardType],
    description: `Gives each person a new sign-in card. ${RULES}`,
    authScopes: MANAGERS,
    args: {
      ...userIdsArg,
      onlyMissing: t.arg.boolean({
        description: 'Passes over those who can sign in already or are deactivated.',
      }),
    },
    resolve: (_root, { userIds, onlyMissing }, context) =>
      context.services.issuing.cards(viewerOf(context), userIds, onlyMissing ?? false),
  }),
  passwordReset: t.boolean({
    description: `Gives a person a new password. ${RULES} Always true.`,
    authScopes: MANAGERS,
    args: {
      userId: t.arg.id({ required: true, description: 'The person.' }),
      password: t.arg.string({ required: true, description: '8 characters or more.' }),
    },
    async resolve(_root, { userId, password }, context) {
      await context.services.issuing.password(viewerOf(context), userId, password);
      return true;
    },
  }),
}));
