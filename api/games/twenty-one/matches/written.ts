import type { Line, WrittenPlay } from '../../../play/definition/lines.ts';
import type { HouseRules } from '../house-rules.ts';
import { takesUpTo } from '../strategy.ts';

/** Hands of more cards than this make every match many times slower. */
const LONG_HAND = 12;

const upTo = (max: number, chance = 1): Line => ({ when: [{ fact: 'sum', max }], chance });

export const WRITTEN: WrittenPlay<HouseRules> = {
  bold: 'TAKE_CARD',
  safe: 'STAND',
  worker: 'twenty-one-matches',
  maxEntries: ({ limit, lowestCard }) => (Math.floor(limit / lowestCard) > LONG_HAND ? 300 : 1000),
  axes: ({ openHands }) => ({ across: 'sum', down: openHands ? 'opponentSum' : 'opponentCards' }),
  // Each is a little off best play, so that there is something to find.
  starters(houseRules) {
    const safe = Math.max(0, takesUpTo(houseRules, 'CAUTIOUS'));
    const some = Math.min(safe + 2, houseRules.limit - 1);
    const bold = Math.max(some + 1, takesUpTo(houseRules, 'RECKLESS'));
    return {
      SIMPLE: [upTo(some)],
      WATCHFUL: [
        upTo(some),
        {
          when: [
            { fact: 'sum', max: bold },
            { fact: 'opponentStanding', min: 1, max: 1 },
          ],
          chance: 1,
        },
      ],
      MIXED: [upTo(some), upTo(bold, 0.3)],
    };
  },
  habitLines: (houseRules, habit) => [upTo(takesUpTo(houseRules, habit))],
};
