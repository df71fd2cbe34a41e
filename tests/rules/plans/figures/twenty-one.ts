import { expect } from 'vitest';
import { HOUSE_RULES, STANDARD } from '../../../../api/games/twenty-one/house-rules.ts';
import { solve } from '../../../../api/games/twenty-one/solver/solve.ts';
import { TwentyOneStrategy } from '../../../../api/games/twenty-one/strategy.ts';
import { replyToChart } from '../../solvers/reply-to-chart.ts';
import { following, upTo, winChance } from '../duels.ts';
import { perCent } from '../per-cent.ts';

export function solved(changes = {}) {
  const rules = { ...STANDARD, ...changes };
  const best = new TwentyOneStrategy(rules, solve(rules)).with('RANDOM');
  const onPath = best.situations().filter((situation) => situation.onPath);
  const sums = (wanted) => onPath.filter(wanted).map(({ sum }) => sum);
  return {
    rules,
    best,
    sums,
    cards: [rules.lowestCard, rules.highestCard, rules.limit],
    firstWins: best.equilibrium.firstWins,
    takesUpTo: (seat) => Math.max(...sums((each) => each.seat === seat && each.best === 'TAKE_CARD')),
    /** After these moves, T for a card and S for a stand. */
    odds: (letters, sum, theirs?) =>
      best.odds(
        [...letters].map((letter) => (letter === 'T' ? 'TAKE_CARD' : 'STAND')),
        sum,
        theirs,
      ),
  };
}

export const figures = {
  'luck-and-skill'() {
    const { rules, best, cards, takesUpTo, odds } = solved();
    const at14 = odds('TTTT', 14);
    const wins = [perCent(at14.takeCard), perCent(at14.stand)];
    const against = (highest) => perCent(winChance(rules, following(best), upTo(highest)));
    return {
      1: cards,
      2: [takesUpTo(0), takesUpTo(1)],
      4: [12, 14, 15].map((sum) => [sum, Math.round(odds('TTTT', sum).bust * 6), 6]),
      5: [at14.sum, at14.opponentCardCount, wins],
      6: [at14.sum, perCent(at14.bust), wins],
      10: [against(rules.limit - rules.highestCard), 12, against(12)],
    };
  },

  'what-information-is-worth'() {
    const { rules, best, cards, sums, odds, firstWins } = solved();
    const open = solved({ openHands: true });
    const at15 = odds('TTTTS', 15);
    const [ahead, behind] = [14, 18].map((theirs) => open.odds('TTTTS', 15, theirs));
    const standsFrom = Math.min(...sums((each) => each.seat === 0 && each.best === 'STAND'));
    expect([at15.best, odds('TTTT', 15).best]).toEqual(['TAKE_CARD', 'STAND']);
    return {
      1: cards,
      2: [perCent(firstWins)],
      5: [
        15,
        at15.opponentCardCount,
        perCent(at15.bust),
        standsFrom,
        perCent(at15.takeCard),
        perCent(at15.stand),
      ],
      6: [15, 14, perCent(ahead.stand), 18, perCent(behind.stand), perCent(behind.takeCard)],
      7: [perCent(open.firstWins, 1), perCent(firstWins, 1)],
      10: ['peeking', 'knowing'].map((way) => perCent(winChance(rules, way, following(best)))),
    };
  },

  bluffing() {
    const { rules, best, cards, sums, odds } = solved(HOUSE_RULES.presets.SMALL_CARDS);
    const [call, bluff] = [odds('TTTTTTS', 10), odds('TTTTTT', 9)];
    const mixedAt = [...new Set(sums(({ takeChance }) => takeChance > 0.05 && takeChance < 0.95))].sort(
      (a, b) => a - b,
    );
    const positions = (sum, move) =>
      sums((each) => each.sum === sum && each.best === move && !each.opponentStanding).length;
    const mostlyTakesUpTo = mixedAt.findLast((sum) => positions(sum, 'TAKE_CARD') > positions(sum, 'STAND'));
    const chart = best
      .situations()
      .map(({ sum, opponentSum, ...rest }) => ({ ...rest, score: sum, opponentScore: opponentSum }));
    const againstBest =
      (replyToChart(chart, rules, 'RANDOM', 0) + replyToChart(chart, rules, 'RANDOM', 1)) / 2;
    const againstRules = [8, 9].map((highest) => winChance(rules, 'knowing', upTo(highest)));
    expect(perCent(bluff.stand)).toBe(perCent(bluff.takeCard));
    return {
      1: cards,
      2: [mixedAt[0] - 1, mostlyTakesUpTo, mixedAt],
      5: [10, call.opponentCardCount, perCent(call.takeCard), perCent(call.stand), perCent(call.takeChance)],
      6: [9, 10, perCent(call.bust), bluff.cardCount, 9, perCent(1 - bluff.takeChance), perCent(bluff.stand)],
      9: [8, 9, [...againstRules, againstBest].map((chance) => perCent(chance, 1))],
    };
  },
};
