import { expect } from 'vitest';
import { STANDARD } from '../../../../api/games/twenty-one/house-rules.ts';
import { following, upTo, winChance } from '../duels.ts';
import { perCent } from '../per-cent.ts';
import { solved } from './twenty-one.ts';

const duel = (own, other) => winChance(STANDARD, upTo(own), upTo(other));

export const figures = {
  'write-a-strategy'() {
    const { best, cards, takesUpTo } = solved();
    expect(duel(15, 14)).toBeGreaterThan(0.5);
    expect(duel(14, 10)).toBeGreaterThan(duel(15, 10));
    const againstTimid = [following(best), 'knowing'].map((own) =>
      perCent(winChance(STANDARD, own, upTo(10))),
    );
    return {
      1: cards,
      3: [12],
      4: [12, 17, perCent(duel(12, 17))],
      6: [15, 14, 10, 15, 14, 14, perCent(duel(14, 10)), perCent(duel(15, 10)), perCent(duel(15, 14), 1)],
      7: [takesUpTo(0), takesUpTo(1)],
      8: [perCent(duel(14, 14))],
      9: [10, againstTimid],
    };
  },
};
