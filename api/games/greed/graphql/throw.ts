import { builder } from '../../../graphql/builder.ts';
import { type Player, playerOf, PlayerType } from '../../../play/graphql/player.ts';
import { type Combination, score } from '../scoring.ts';
import type { EndedTurn, Throw } from '../state.ts';

const CombinationKindType = builder.enumType('GreedCombinationKind', {
  description: "The lines of Greed's scoring table.",
  values: {
    SIX_ONES: { description: 'Six 1s: 3000.' },
    THREE_OF_A_KIND: { description: 'Three 1s: 1000. Three of another face: 100 times the face.' },
    SINGLE: { description: 'A 1 by itself: 100. A 5 by itself: 50.' },
  } as const,
});

const CombinationType = builder.objectRef<Combination>('GreedCombination').implement({
  description: 'Dice of one throw that score, and why.',
  fields: (t) => ({
    kind: t.expose('kind', { type: CombinationKindType, description: 'The line of the scoring table.' }),
    face: t.exposeInt('face', { description: 'What the dice show.' }),
    positions: t.exposeIntList('positions', {
      description: "Which of the throw's dice they are, counted from 0.",
    }),
    points: t.exposeInt('points', { description: 'What they score.' }),
  }),
});

export const ThrowType = builder.objectRef<Throw & Player>('GreedThrow').implement({
  description: 'One throw of the dice.',
  fields: (t) => ({
    player: t.field({ type: PlayerType, description: 'Who threw.', resolve: playerOf }),
    dice: t.exposeIntList('dice', { description: 'In the order drawn.' }),
    points: t.int({
      description: 'What these dice score by the table, whether or not it came to count.',
      resolve: ({ dice }) => score(dice).points,
    }),
    combinations: t.field({
      type: [CombinationType],
      description: 'Which dice score, and why.',
      resolve: ({ dice }) => score(dice).combinations,
    }),
    counted: t.exposeBoolean('counted', {
      description: 'False if it scored nothing, or too little to enter.',
    }),
  }),
});

const TurnEndingType = builder.enumType('GreedTurnEnding', {
  description: 'How a turn of Greed ended.',
  values: {
    BANKED: { description: "The turn's points were banked." },
    ALL_DICE_SCORED: { description: 'No dice remained, so it was banked by itself. Never with fresh dice.' },
    LOST: { description: "A throw scored nothing, and the turn's points were lost." },
    NOT_ENTERED: { description: 'The first throw scored too little to enter.' },
    PASSED: { description: 'The clock ran out with nothing to bank.' },
    LEFT: { description: "The player left, and the turn's points were lost." },
    WON: { description: 'The player reached the goal.' },
  } as const,
});

export const TurnType = builder.objectRef<EndedTurn & Player>('GreedTurn').implement({
  description: 'A turn that has ended.',
  fields: (t) => ({
    player: t.field({ type: PlayerType, description: 'Whose turn it was.', resolve: playerOf }),
    ending: t.expose('ending', { type: TurnEndingType, description: 'How it ended.' }),
    points: t.exposeInt('points', {
      description: "The turn's points as it ended: banked or lost, as the ending says.",
    }),
  }),
});
