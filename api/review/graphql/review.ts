import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { connectionOf, pageArgs } from '../../graphql/paging.ts';
import { groupBy, sumBy } from '../../platform/structures/collections.ts';
import type { Measure } from '../../play/definition/strategy.ts';
import { GameType } from '../../play/graphql/game.ts';
import { CauseType, pageOfSteps } from '../../play/graphql/history.ts';
import { type Player, playerAt, playerOf, PlayerType } from '../../play/graphql/player.ts';
import { isRealMistake, type Tally, tallyOf } from '../counting.ts';
import { type Choice, choicesOf, type GradedGame, type GradedStep, type Standing } from '../grading.ts';
import { AdviceType, MeasureType } from './advice.ts';
import { DecisionKindType, JudgedType } from './judged.ts';

export const StandingType = builder.objectRef<Omit<Standing, 'prospect'>>('Standing').implement({
  description: "Where a seat stands with everything face up, and how it came there, in the game's measure.",
  fields: (t) => ({
    prospect: t.float({
      description: 'Where it stands: the sum of the other four.',
      resolve: ({ expected, luck, skill, other }) => expected + luck + skill + other,
    }),
    expected: t.exposeFloat('expected', { description: 'Where it stood before the first move.' }),
    luck: t.exposeFloat('luck', { description: 'What the cards or dice have done.' }),
    skill: t.exposeFloat('skill', {
      description: "What the player's own mistakes have done. Best play keeps it at 0.",
    }),
    other: t.exposeFloat('other', {
      description: "What opponents' mistakes, bots, timeouts and leaving have done.",
    }),
  }),
});

const ChoiceType = builder.objectRef<Choice>('ReviewChoice').implement({
  description: 'A choice that was made, beside best play.',
  fields: (t) => ({
    advice: t.expose('advice', { type: AdviceType, description: 'The position as the player knew it.' }),
    cost: t.exposeFloat('cost', {
      description: "What it gave up, in the advice's measure. 0 for a best move.",
    }),
    kind: t.expose('decisionKind', { type: DecisionKindType, description: 'Whether judgement counts it.' }),
    graded: t.exposeBoolean('graded', {
      description: "False for a bot's move or a timeout, which count against nobody.",
    }),
  }),
});

const ReviewStepType = builder.objectRef<GradedStep>('ReviewStep').implement({
  description: 'One step of an ended game, judged.',
  fields: (t) => ({
    version: t.int({
      description: "The version that it made, as in the game's history.",
      resolve: ({ entry }) => entry.version,
    }),
    action: t.string({
      description: "What was done, as in the game's history.",
      resolve: ({ entry }) => entry.action,
    }),
    cause: t.field({
      type: CauseType,
      description: 'Who or what made it.',
      resolve: ({ entry }) => entry.cause,
    }),
    player: t.field({
      type: PlayerType,
      nullable: true,
      description: 'Whom it was made by or for. Null for a step that concerns the whole game.',
      resolve: ({ table, entry }) => playerAt(table, entry.seat),
    }),
    choice: t.expose('choice', {
      type: ChoiceType,
      nullable: true,
      description: 'Null where there was nothing to choose.',
    }),
    standings: t.expose('standings', {
      type: [StandingType],
      description: 'After the step, in playing order.',
    }),
  }),
});

const StepConnection = connectionOf<GradedStep>('ReviewStep', ReviewStepType, "A page of a review's steps.");

const CostType = builder.objectRef<[Measure, readonly Choice[]]>('MistakeCost').implement({
  description: 'What some real mistakes gave up in all.',
  fields: (t) => ({
    measure: t.field({ type: MeasureType, description: 'The unit.', resolve: ([measure]) => measure }),
    cost: t.float({
      description: 'Above 0.',
      resolve: ([, mistakes]) => sumBy(mistakes, ({ cost }) => cost),
    }),
  }),
});

const SeatType = builder
  .objectRef<Player & Tally & { standing: Standing; choices: readonly Choice[] }>('ReviewSeat')
  .implement({
    description: 'How a game went for one player.',
    interfaces: [JudgedType],
    fields: (t) => ({
      player: t.field({ type: PlayerType, description: 'Whose seat it is.', resolve: playerOf }),
      standing: t.expose('standing', { type: StandingType, description: 'At the end.' }),
      costs: t.field({
        type: [CostType],
        description: 'Of the real mistakes, by unit. Once the last opponent has gone, they cost turns.',
        resolve: ({ choices }) => [...groupBy(choices.filter(isRealMistake), ({ advice }) => advice.measure)],
      }),
    }),
  });

const ReviewType = builder.objectRef<GradedGame>('Review').implement({
  description: 'An ended game beside best play.',
  fields: (t) => ({
    measure: t.expose('measure', { type: MeasureType, description: 'The unit of its standings.' }),
    approximate: t.exposeBoolean('approximate', {
      description: 'Whether any of it is an approximation, as it can be with three or more players.',
    }),
    seats: t.field({
      type: [SeatType],
      description: 'In playing order.',
      resolve: (game) =>
        (game.steps.at(-1)?.standings ?? []).map((standing, seat) => {
          const choices = choicesOf(game, seat);
          return { table: game.table, seat, standing, choices, ...tallyOf(choices) };
        }),
    }),
    steps: t.field({
      type: StepConnection,
      description: 'Every step, oldest first.',
      args: pageArgs,
      resolve: ({ steps }, { first, after }) => pageOfSteps(steps, first, after),
    }),
  }),
});

builder.interfaceField(GameType, 'review', (t) =>
  t.field({
    type: ReviewType,
    description: 'Null until the game has ended, since it shows every hand. Null within a history too.',
    authScopes: ({ table }) => table.endedAt !== null,
    ...NULL_WHEN_HIDDEN,
    extensions: { load: 'heavy' },
    resolve: ({ table, past }, _args, context) =>
      past || table.status === 'RUNNING' ? null : context.services.reviews.of(table, viewerOf(context).id),
  }),
);
