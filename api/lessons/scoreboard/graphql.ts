import { ANYONE, anyRole, builder } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { firstArg, pageSize } from '../../graphql/paging.ts';
import { Refusal } from '../../platform/refusal.ts';
import { NewApiTokenType } from '../../roster/graphql/account.ts';
import { createApiToken, MAX_NAME_LENGTH } from '../../roster/sign-in/api-tokens.ts';
import type { ScoreboardGrant } from '../../roster/sign-in/sessions.ts';
import { noSuchLesson, runs } from '../access.ts';
import { monitorTopic } from '../monitor/monitor.ts';
import { type Scoreboard, type ScoreboardLine, scoreboardOf } from './scoreboard.ts';
import { lessonTopic } from '../rooms.ts';
import { lessonIdArg, ownLesson } from '../graphql/resolving.ts';

const THROTTLE_MS = 1000;

const LineType = builder.objectRef<ScoreboardLine>('ScoreboardLine').implement({
  description: 'Someone who has finished a game in the lesson.',
  fields: (t) => ({
    rank: t.exposeInt('rank', { description: 'From 1. Equal wins share a rank.' }),
    name: t.exposeString('name', {
      nullable: true,
      description: 'Their name in the lesson. Null if the token was made without names.',
    }),
    played: t.exposeInt('played', { description: 'Their finished games.' }),
    wins: t.exposeInt('wins', { description: 'How many of those they won.' }),
  }),
});

const ScoreboardType = builder.objectRef<Scoreboard>('Scoreboard').implement({
  description:
    "A lesson's standings, for a public page. It leads to nothing else, and has no id or join code.",
  fields: (t) => ({
    title: t.exposeString('title', { description: "The lesson's." }),
    closed: t.exposeBoolean('closed', { description: 'Whether the lesson is over.' }),
    round: t.exposeInt('round', { description: "The latest round's number, or 0 before the first." }),
    lines: t.field({
      type: [LineType],
      description: 'By wins in all rounds.',
      args: firstArg,
      resolve: ({ lines }, { first }) => lines.slice(0, pageSize(first)),
    }),
  }),
});

const grantOf = async ({ services, tokenHash }: Context) =>
  (await services.roster.sessions.find(tokenHash))?.scoreboard ?? null;

async function requireGrant(context: Context): Promise<ScoreboardGrant> {
  const grant = await grantOf(context);
  if (grant) return grant;
  throw new Refusal(
    context.viewer ? 'FORBIDDEN' : 'UNAUTHENTICATED',
    'Send a token from `scoreboardTokenCreate`.',
  );
}

/** Null once the lesson is gone, or the token's maker no longer runs it. */
async function read({ services }: Context, { maker, lessonId, withNames }: ScoreboardGrant) {
  const room = await services.lessons.rooms.get(lessonId);
  return room && runs(maker, room) ? scoreboardOf(room, withNames) : null;
}

builder.queryField('scoreboard', (t) =>
  t.field({
    type: ScoreboardType,
    nullable: true,
    description: 'For a scoreboard token. Null once the lesson is deleted, or its maker no longer runs it.',
    authScopes: ANYONE,
    resolve: async (_root, _args, context) => read(context, await requireGrant(context)),
  }),
);

builder.subscriptionField('scoreboard', (t) =>
  t.field({
    type: ScoreboardType,
    description: `For a scoreboard token: now and after changes, ${THROTTLE_MS} ms apart at least.`,
    authScopes: ANYONE,
    async subscribe(_root, _args, context) {
      const grant = await requireGrant(context);
      return live(context, {
        onBehalfOf: async () => (await grantOf(context))?.maker ?? null,
        topics: () => [lessonTopic(grant.lessonId), monitorTopic(grant.lessonId)],
        read: (maker) => read(context, { ...grant, maker }),
        refusal: noSuchLesson,
        same: (sent, next) => JSON.stringify(sent) === JSON.stringify(next),
        throttleMs: THROTTLE_MS,
      });
    },
    resolve: (scoreboard: Scoreboard) => scoreboard,
  }),
);

builder.mutationField('scoreboardTokenCreate', (t) =>
  t.field({
    type: NewApiTokenType,
    description:
      'Makes a token that reads `scoreboard` for this lesson and nothing else, and so is safe in a public page. It lasts and is revoked like any other.',
    authScopes: anyRole('TEACHER', 'ADMIN'),
    args: {
      ...lessonIdArg,
      withNames: t.arg.boolean({ description: 'Whether it shows names. True unless given.' }),
    },
    async resolve(_root, { lessonId, withNames }, context) {
      const { title } = (await ownLesson(context, lessonId)).lesson;
      const name = title.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}$/u, '');
      const limits = { readOnly: true, scoreboardLessonId: lessonId, scoreboardNames: withNames ?? true };
      return createApiToken(context.services, viewerOf(context), name, limits);
    },
  }),
);
