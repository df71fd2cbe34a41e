import { STANDARD as GREED } from '../../api/games/greed/house-rules.ts';
import { STANDARD } from '../../api/games/twenty-one/house-rules.ts';
import { rules as greed } from '../../api/games/greed/rules.ts';
import { rules as twentyOne } from '../../api/games/twenty-one/rules.ts';
import { after } from './table.ts';

export const TAKE = { type: 'TAKE_CARD' };
export const STAND = { type: 'STAND' };

/** Twenty-one after these moves: a number is a card taken, and "stand" is a stand. */
export const hand = (
  moves = '',
  from = twentyOne.initialState(2, { houseRules: STANDARD, cardSource: 'RANDOM' }),
) =>
  (moves.match(/\w+/g) ?? []).reduce(
    (state, move) =>
      move === 'stand'
        ? after(twentyOne, state, STAND)
        : after(twentyOne, state, TAKE, [Number(move) - state.houseRules.lowestCard]),
    from,
  );

/** A Greed table at the start of the first seat's turn. A total of null has not entered. */
export const table = (...totals) => ({
  ...greed.initialState(totals.length, { houseRules: GREED }),
  seats: totals.map((total) => ({ total: total ?? 0, entered: total !== null, left: false })),
});

/** Greed after these moves: digits are a throw, and "bank" banks. */
export const turn = (from, moves) =>
  moves.match(/\w+/g).reduce(
    (state, move) =>
      move === 'bank'
        ? after(greed, state, { type: 'BANK' })
        : after(
            greed,
            state,
            { type: 'THROW' },
            [...move].map((face) => Number(face) - 1),
          ),
    from,
  );

export const everyThrow = (count) =>
  count === 0
    ? [[]]
    : everyThrow(count - 1).flatMap((dice) => [1, 2, 3, 4, 5, 6].map((face) => [...dice, face]));
