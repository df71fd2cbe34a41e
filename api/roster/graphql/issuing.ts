import { builder } from '../../graphql/builder.ts';
import { type Context, signInFirst, viewerOf } from '../../graphql/context.ts';
import { firstArg, pageSize } from '../../graphql/paging.ts';
import { cardsToPrint, type Issuer, markPrinted, markPrintedFor, type SignInCard } from '../sign-in/cards.ts';
import { MANAGERS, userIdsArg } from './managing.ts';
import { identityOf } from '../sign-in/oidc/graphql.ts';
import { manages, UserType } from './user.ts';

const SignInCardType = builder.objectRef<SignInCard>('SignInCard').implement({
  description: 'What is printed for one person. The code is not stored.',
  fields: (t) => ({
    userId: t.exposeID('userId', { description: 'Whose card it is.' }),
    name: t.exposeString('name', { description: 'Their full name.' }),
    username: t.exposeString('username', { description: 'Their username.' }),
    classes: t.exposeStringList('classes', {
      description: 'The names of their groups, but for the built-in four.',
    }),
    code: t.exposeString('code', {
      description: 'Signs in by itself, until they set a password or get another card.',
    }),
  }),
});

builder.prismaObjectField(UserType, 'canSignIn', (t) =>
  t.boolean({
    nullable: true,
    description:
      'Whether they have a password, a card or a university account. Null unless the viewer manages them.',
    authScopes: ({ id }, _args, context) => manages(context, id),
    unauthorizedResolver: () => null,
    extensions: { load: 'batched' },
    resolve: async ({ id, passwordHash, cardHash }, _args, context) =>
      passwordHash !== null || cardHash !== null || (await identityOf(context, id)) !== null,
  }),
);

builder.prismaObjectField(UserType, 'cardUnprinted', (t) =>
  t.boolean({
    nullable: true,
    description:
      'Whether their card was issued `untilPrinted`, and has been neither marked as printed nor used. Null unless the viewer manages them.',
    authScopes: ({ id }, _args, context) => manages(context, id),
    unauthorizedResolver: () => null,
    resolve: ({ cardHash, cardSeed }) => cardHash !== null && cardSeed !== null,
  }),
);

function issuerOf(context: Context): Issuer {
  if (context.token === null) throw signInFirst();
  return { ...viewerOf(context), token: context.token };
}

const CardsToPrint = builder
  .objectRef<{ totalCount: number; nodes: SignInCard[] }>('CardsToPrint')
  .implement({
    description: 'Cards that are waiting to be printed.',
    fields: (t) => ({
      totalCount: t.exposeInt('totalCount', { description: 'How many are waiting.' }),
      nodes: t.expose('nodes', {
        type: [SignInCardType],
        description: 'The first of them, by class and name. Marking these as printed brings up the next.',
      }),
    }),
  });

builder.queryField('signInCardsToPrint', (t) =>
  t.field({
    type: CardsToPrint,
    description: 'The cards that this session issued `untilPrinted`. No other session can read their codes.',
    authScopes: MANAGERS,
    extensions: { load: 'heavy' },
    args: firstArg,
    resolve: (_root, { first }, context) =>
      cardsToPrint(context.services.database, issuerOf(context), pageSize(first)),
  }),
);

const RULES =
  'It ends the earlier password or card, with all sessions and API tokens. Refused for oneself, for a current opponent in a game with hidden hands, and for staff or someone linked to a university account unless by an admin.';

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
      replaceUnprinted: t.arg.boolean({
        description: 'With `onlyMissing`, counts a card that was never marked as printed as missing.',
      }),
      untilPrinted: t.arg.boolean({
        description:
          'Keeps the cards in `signInCardsToPrint` until they are marked as printed or used. Until then, asking again in this session with `onlyMissing` gives the same cards.',
      }),
    },
    resolve: (_root, { userIds, ...options }, context) =>
      context.services.issuing.cards(issuerOf(context), userIds, options),
  }),
  signInCardsMarkPrinted: t.stringList({
    description:
      'Says that cards are printed or handed over, after which their codes cannot be shown again. Returns those of the codes that no longer sign in.',
    authScopes: MANAGERS,
    args: { codes: t.arg.stringList({ required: true, description: 'The codes on the cards.' }) },
    resolve: (_root, { codes }, context) => markPrinted(context.services.database, viewerOf(context), codes),
  }),
  usersMarkCardsPrinted: t.int({
    description:
      'Marks as printed the cards of these people, whichever session made them. Returns how many changed.',
    authScopes: MANAGERS,
    args: userIdsArg,
    resolve: (_root, { userIds }, context) =>
      markPrintedFor(context.services.database, viewerOf(context), userIds),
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
