import { RequestCache } from '@pothos/plugin-scope-auth';
import { ANYONE, builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { sha256 } from '../../platform/secrets.ts';
import type { SignIn } from '../sign-in/accounts.ts';
import { userById, UserType } from './user.ts';

export const SignInType = builder.objectRef<SignIn>('SignIn').implement({
  description: 'A new session. Over HTTP the response also sets the cookie that the app uses.',
  fields: (t) => ({
    token: t.exposeString('token', {
      description: 'Send it as `Authorization: Bearer <token>`. It lasts 30 days.',
    }),
    user: t.prismaField({
      type: UserType,
      description: 'Who has signed in.',
      resolve: (query, { userId }, _args, context) => userById(context, userId, query),
    }),
  }),
});

/** The rest of the operation is answered to the person who has just signed in. */
export async function adopt(context: Context, signIn: SignIn): Promise<SignIn> {
  context.viewer = await context.services.roster.sessions.viewerOf(sha256(signIn.token));
  RequestCache.clearForContext(context);
  context.client.setCookie?.(signIn.token, signIn.browserMark);
  return signIn;
}

export async function signInAs(context: Context, userId: string): Promise<SignIn> {
  return adopt(context, {
    userId,
    token: await context.services.roster.sessions.open(userId, context.client.device),
  });
}

const SetUpInput = builder.inputType('SetUpInput', {
  description: 'The first account.',
  fields: (t) => ({
    key: t.string({
      required: true,
      description: 'What follows the # in the link that the console printed.',
    }),
    username: t.string({ required: true, description: 'Without spaces.' }),
    name: t.string({ required: true, description: 'The full name.' }),
    password: t.string({ required: true, description: '8 characters or more.' }),
  }),
});

builder.mutationFields((t) => ({
  signIn: t.field({
    type: SignInType,
    description: 'Opens a session. A wrong username or password is UNAUTHENTICATED.',
    authScopes: ANYONE,
    args: {
      username: t.arg.string({ required: true, description: 'In any case.' }),
      password: t.arg.string({ required: true, description: 'Their password.' }),
    },
    resolve: async (_root, { username, password }, context) =>
      adopt(context, await context.services.roster.accounts.signIn(username, password, context.client)),
  }),
  signInWithCode: t.field({
    type: SignInType,
    description: 'Opens a session with the code on a sign-in card. A wrong code is UNAUTHENTICATED.',
    authScopes: ANYONE,
    args: { code: t.arg.string({ required: true, description: 'In any case, with or without its dashes.' }) },
    resolve: async (_root, { code }, context) =>
      adopt(context, await context.services.roster.accounts.signInWithCode(code, context.client)),
  }),
  signOut: t.boolean({
    description: 'Ends the session at once, and closes its sockets. Always true.',
    authScopes: SIGNED_IN,
    async resolve(_root, _args, context) {
      await context.services.roster.sessions.close(viewerOf(context));
      context.viewer = null;
      context.client.setCookie?.(null);
      return true;
    },
  }),
  setUp: t.field({
    type: SignInType,
    description: 'Creates the first account, in Administrators and Teachers, and signs it in. Works once.',
    authScopes: ANYONE,
    args: { input: t.arg({ type: SetUpInput, required: true, description: 'Who it is for.' }) },
    resolve: async (_root, { input: { key, ...person } }, context) =>
      signInAs(context, await context.services.roster.firstAccount.createWithKey(key, person)),
  }),
  passwordChange: t.boolean({
    extensions: { load: 'heavy' },
    description:
      "Changes the caller's own password, voids their card, and ends their other sessions and API tokens. Always true.",
    authScopes: SIGNED_IN,
    args: {
      current: t.arg.string({
        description: 'The password until now. Not needed by someone who has only a card.',
      }),
      new: t.arg.string({ required: true, description: '8 characters or more.' }),
    },
    async resolve(_root, args, context) {
      await context.services.roster.accounts.changePassword(viewerOf(context), args.current ?? '', args.new);
      return true;
    },
  }),
}));
