import { STANDARD } from '../../../../api/games/greed/house-rules.ts';
import { POINTS_STEP, score } from '../../../../api/games/greed/scoring.ts';
import { solve } from '../../../../api/games/greed/solver/solve.ts';
import { DICE } from '../../../../api/games/greed/state.ts';
import { GreedStrategy } from '../../../../api/games/greed/strategy.ts';
import { everyThrow, table } from '../../positions.ts';
import { perCent } from '../per-cent.ts';

const LEVEL = 1000;

function solved(changes = {}) {
  const rules = { ...STANDARD, ...changes };
  const strategy = new GreedStrategy(rules, solve(rules));
  const odds = (total, theirs, turnPoints, diceLeft) =>
    strategy.bestPlay.odds({ total, turnPoints, diceLeft, rivals: table(theirs).seats });
  const banksFrom = (dice, points = POINTS_STEP) =>
    odds(LEVEL, LEVEL, points, dice).best === 'BANK' ? points : banksFrom(dice, points + POINTS_STEP);
  return {
    odds,
    turnsAlone: strategy.summary().turnsAlone.toFixed(1),
    risk: (dice) => perCent(odds(LEVEL, LEVEL, POINTS_STEP, dice).risk),
    thresholds: (counts) => [LEVEL, ...counts.flatMap((dice) => [dice, banksFrom(dice)])],
  };
}

export const figures = {
  'when-to-stop'() {
    const [usual, fresh] = [solved(), solved({ freshDice: true })];
    const openings = everyThrow(DICE);
    const entering = openings.filter((dice) => score(dice).points >= STANDARD.entry).length / openings.length;
    const lastChance = usual.odds(2700, 2900, 200, 1);
    return {
      1: [DICE, 1, score([1]).points, 5, score([5]).points, STANDARD.entry, STANDARD.goal, perCent(entering)],
      4: [...[1, 2, 3, 4].map((dice) => [dice, usual.risk(dice)]), usual.thresholds([2, 3, 4])],
      5: [
        2700,
        2900,
        200,
        1,
        [lastChance.risk, lastChance.throw, lastChance.bank].map((odds) => perCent(odds)),
      ],
      6: [DICE, DICE, fresh.risk(DICE)],
      8: [fresh.thresholds([3, 4, DICE]), fresh.turnsAlone, usual.turnsAlone],
    };
  },
};
