import { FACES } from '../../games/greed/scoring.ts';
import { CARD_CHANCES } from '../../games/twenty-one/cards.ts';
import type { CardSource } from '../../games/twenty-one/state.ts';
import type { DecisionRow } from '../../review/rows.ts';
import type { RoundFormat } from '../rounds/formats.ts';

/** A range of one fact, both ends included. */
export interface Band {
  readonly fact: string;
  readonly from: number;
  /** Null has no upper end. */
  readonly to: number | null;
}

/** Puts decisions that are alike in one respect into the same band. */
export type Axis = (decision: DecisionRow) => Band;

/** How a debrief looks at one kind of game. */
export interface Lens {
  /** The choice whose frequency is charted. */
  readonly action: string;
  readonly axes: readonly Axis[];
  faces(source: CardSource): readonly { readonly face: number; readonly chance: number }[];
}

const each =
  (fact: string): Axis =>
  ({ facts: { [fact]: value = 0 } }) => ({ fact, from: value, to: value });

const inSteps =
  (fact: string, step: number, openFrom: number): Axis =>
  ({ facts: { [fact]: value = 0 } }) => {
    const from = Math.min(value - (value % step), openFrom);
    return { fact, from, to: from === openFrom ? null : from + step - 1 };
  };

const TWENTY_ONE: Lens = {
  action: 'TAKE_CARD',
  axes: [each('sum')],
  faces: (source) => CARD_CHANCES[source].map(({ points, chance }) => ({ face: points, chance })),
};

const GREED: Lens = {
  action: 'BANK',
  axes: [inSteps('turnPoints', 100, 800), each('diceLeft')],
  faces: () => FACES.map((face) => ({ face, chance: 1 / FACES.length })),
};

export const lensFor = (format: RoundFormat): Lens => (format === 'GREED_TABLES' ? GREED : TWENTY_ONE);
