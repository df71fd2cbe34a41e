/*
 * High Card, the worked example of docs/adding-a-game.md. The first player draws a hidden card, and keeps it or
 * swaps it for another. The second then draws one. The higher card wins, and a tie goes to the second player.
 */
import { builder, NULL_WHEN_HIDDEN, SIGNED_IN } from '../../api/graphql/builder.ts';
import { sumBy } from '../../api/platform/structures/collections.ts';
import { Refusal } from '../../api/platform/refusal.ts';
import { chancesOf, drawFace, evenFaces } from '../../api/play/definition/chance.ts';
import type { GameDefinition } from '../../api/play/definition/definition.ts';
import { type Facts, factsAt } from '../../api/play/definition/facts.ts';
import type { HouseRulesDefinition } from '../../api/play/definition/house-rules.ts';
import type { Rules } from '../../api/play/definition/rules.ts';
import type { Strategy } from '../../api/play/definition/strategy.ts';
import { GameType } from '../../api/play/graphql/game.ts';
import { houseRulesTypes } from '../../api/play/graphql/house-rules.ts';
import { moveArgs, submit } from '../../api/play/graphql/resolving.ts';
import type { Shown } from '../../api/play/table/shown.ts';

const KIND = 'HighCard';

// 1. The house rules, and the chance that follows from them.

type HouseRules = { readonly highest: number };

const HOUSE_RULES: HouseRulesDefinition<HouseRules> = {
  standard: { highest: 10 },
  fields: { highest: { description: 'The highest card.', range: { min: 2, max: 13, step: 1 } } },
  presets: { THREE_CARDS: { highest: 3 } },
};

const pack = ({ highest }: HouseRules) => evenFaces(1, highest);

// 2. The rules.

interface State {
  readonly houseRules: HouseRules;
  readonly stage: 'FIRST_DRAW' | 'CHOICE' | 'SECOND_DRAW';
  /** The first player's. In a view, null while it is hidden. */
  readonly card: number | null;
  readonly winner: number | null;
}
type Command = { readonly type: 'DRAW' | 'KEEP' | 'SWAP' };
type Event =
  | { readonly type: 'Drawn'; readonly card: number }
  | { readonly type: 'Chosen' }
  | { readonly type: 'Won'; readonly winner: number };

const legalCommands = ({ stage }: State): Command[] =>
  stage === 'CHOICE' ? [{ type: 'KEEP' }, { type: 'SWAP' }] : [{ type: 'DRAW' }];

const rules: Rules<State, Command, Event, State, HouseRules> = {
  seatCount: { min: 2, max: 2 },
  initialState: (_seats, { houseRules }) => ({ houseRules, stage: 'FIRST_DRAW', card: null, winner: null }),
  faces: ({ houseRules }) => pack(houseRules),
  hasSecrets: () => true,
  legalCommands,
  decide(state, { type }, draw) {
    if (!legalCommands(state).some((legal) => legal.type === type))
      return new Refusal('ILLEGAL_MOVE', `You cannot ${type.toLowerCase()} now.`);
    if (type === 'KEEP') return [{ type: 'Chosen' }];
    const drawn = { type: 'Drawn', card: drawFace(pack(state.houseRules), draw) } as const;
    if (state.stage === 'FIRST_DRAW') return [drawn];
    if (type === 'SWAP') return [drawn, { type: 'Chosen' }];
    return [drawn, { type: 'Won', winner: Number(state.card) > drawn.card ? 0 : 1 }];
  },
  evolve(state, event) {
    if (event.type === 'Won') return { ...state, winner: event.winner };
    if (event.type === 'Chosen') return { ...state, stage: 'SECOND_DRAW' };
    return state.stage === 'SECOND_DRAW' ? state : { ...state, stage: 'CHOICE', card: event.card };
  },
  leave: (_state, seat) => [{ type: 'Won', winner: 1 - seat }],
  onTimeout: ({ stage }) => ({ type: stage === 'CHOICE' ? 'KEEP' : 'DRAW' }),
  view: (state, { seats, revealed }) => ({
    ...state,
    card: revealed || seats.includes(0) ? state.card : null,
  }),
  awaited: ({ stage, winner }) =>
    winner === null ? { seat: stage === 'SECOND_DRAW' ? 1 : 0, from: 'player' } : null,
  outcome: ({ winner }) => (winner === null ? null : { winner }),
  drawn: (event) => (event.type === 'Drawn' ? [event.card] : []),
};

// 3. What a player knows at a decision, and best play.

const FACTS: Facts<State, HouseRules> = {
  card: { description: "The player's card.", of: ({ card }) => card },
};

function solve(houseRules: HouseRules): Strategy<State, State> {
  const onAverage = (worth: (card: number) => number) =>
    sumBy(chancesOf(pack(houseRules)), ({ face, chance }) => chance * worth(face));
  const ifKept = (card: number) => onAverage((other) => Number(card > other));
  const ifSwapped = onAverage(ifKept);
  const atBest = (card: number) => Math.max(ifKept(card), ifSwapped);

  function firstWins({ stage, card, winner }: State): number {
    if (winner !== null) return 1 - winner;
    if (card === null) return onAverage(atBest);
    return stage === 'CHOICE' ? atBest(card) : ifKept(card);
  }

  return {
    bytes: 1024,
    summary: () => ({ firstWins: onAverage(atBest), mixes: false, turnsAlone: null }),
    advise(view) {
      if (view.stage !== 'CHOICE' || view.card === null) return null;
      const swaps = ifSwapped > ifKept(view.card);
      return {
        measure: 'WIN_CHANCE',
        options: [
          { action: 'SWAP', value: ifSwapped, chance: Number(swaps) },
          { action: 'KEEP', value: ifKept(view.card), chance: Number(!swaps) },
        ],
        best: swaps ? 'SWAP' : 'KEEP',
        risk: 0,
        approximate: false,
        facts: factsAt(FACTS, view),
      };
    },
    measure: () => 'WIN_CHANCE',
    approximate: () => false,
    prospects: (state) => [firstWins(state), 1 - firstWins(state)],
  };
}

// 4. Its part of the API.

houseRulesTypes(KIND, HOUSE_RULES);

const HighCardGameType = builder.objectRef<Shown<State>>(`${KIND}Game`).implement({
  description: 'A game of High Card.',
  interfaces: [GameType],
  fields: (t) => ({
    card: t.int({
      ...NULL_WHEN_HIDDEN,
      description: "The first player's card. Null while it is hidden from the viewer.",
      authScopes: ({ table, revealed }, _args, { viewer }) =>
        revealed || table.seats[0]?.ownerId === viewer?.id,
      resolve: ({ view }) => view.card,
    }),
  }),
});

builder.mutationFields((t) => {
  const move = (type: Command['type'], description: string) =>
    t.field({
      type: HighCardGameType,
      description,
      authScopes: SIGNED_IN,
      args: moveArgs,
      resolve: (_root, { gameId, version }, context) =>
        submit<State>(context, gameId, { type: 'MOVE', kind: KIND, command: { type }, version }),
    });
  return {
    highCardDraw: move('DRAW', 'Draws a card.'),
    highCardKeep: move('KEEP', 'Keeps the card.'),
    highCardSwap: move('SWAP', 'Swaps the card for another.'),
  };
});

// 5. The definition, for the registry.

export const highCard: GameDefinition = {
  kind: KIND,
  rules,
  houseRules: HOUSE_RULES,
  facts: FACTS,
  lens: { action: 'SWAP', axes: () => [{ fact: 'card' }] },
  seatings: ['PAIRS', 'AGAINST_TEACHER'],
  loadStrategy: async (houseRules: HouseRules) => solve(houseRules),
  habitMove: ({ stage }: State, habit) => ({
    type: stage === 'CHOICE' ? { CAUTIOUS: 'KEEP', RECKLESS: 'SWAP' }[habit] : 'DRAW',
  }),
  mayRematch: () => true,
};
