import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD } from '../../api/games/twenty-one/house-rules.ts';
import { rules } from '../../api/games/twenty-one/rules.ts';
import { sumOf } from '../../api/games/twenty-one/state.ts';
import { cardsAGame } from '../../app/lib/games/twenty-one/pack.ts';
import { playOut, seeded } from './table.ts';

const GAMES = 2000;
const PACK = [6, 7, 8, 9, 10, 10, 10, 10, 11];

test.each([11, 14, 17])(
  'the dealers are warned of the right number of cards when a class takes up to %i',
  (limit) => {
    const [stream] = fc.sample(fc.infiniteStream(fc.noBias(fc.constantFrom(...PACK))), {
      ...seeded,
      numRuns: 1,
    });
    const choose = ({ awaitingDealer, hands, turn }) => {
      if (awaitingDealer) return { type: 'DEAL_CARD', points: stream.next().value };
      return { type: sumOf(hands[turn].cards) <= limit ? 'TAKE_CARD' : 'STAND' };
    };
    const start = rules.initialState(2, { houseRules: STANDARD, cardSource: 'DEALER' });
    const steps = Array.from({ length: GAMES }, () => playOut(rules, start, null, choose)).flat();
    const cards = steps.filter(({ command }) => command.type === 'DEAL_CARD').length;
    expect(Math.round(cards / GAMES)).toBe(cardsAGame(STANDARD));
  },
);
