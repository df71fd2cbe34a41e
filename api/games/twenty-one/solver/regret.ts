import type { Progress } from '../../../play/definition/strategy.ts';
import { Profile } from './profile.ts';
import { bySeat, other, type Seat, SEATS, type Tree } from './tree.ts';

/** Rounds are counted and not timed, so that every machine gives the same result. */
const MAX_ROUNDS = 25_000;
const closeEnough = (round: number) => (round < MAX_ROUNDS / 4 ? 1e-9 : 1e-7);
const ROUNDS_A_CHECK = 50;

/** One seat's regrets for not having taken a card, and for not having stood. */
const noRegrets = (tree: Tree) => ({ takeCard: tree.table(), stand: tree.table() });

/**
 * Predictive CFR+ (Farina, Kroer and Sandholm): each seat in turn makes a move in proportion to its regret for
 * not having made it so far, counting the latest round twice. The average of the rounds nears an equilibrium.
 */
export function minimiseRegret(tree: Tree, onProgress: Progress): Profile {
  const [current, average] = [new Profile(tree), new Profile(tree)];
  const regrets = bySeat(() => noRegrets(tree));
  const weights = bySeat(() => tree.table());
  const flows = bySeat((seat) => current.flow(seat));

  function learn(seat: Seat): void {
    const [policy, regret, opponent] = [current.policies[seat], regrets[seat], flows[other(seat)]];
    current.reply(
      seat,
      (index, takeCard, stand, stage) => {
        const chance = policy[index] ?? 0;
        const lead = opponent.leadsTo(stage) * (takeCard - stand);
        const forTaking = Math.max(0, (regret.takeCard[index] ?? 0) + (1 - chance) * lead);
        const forStanding = Math.max(0, (regret.stand[index] ?? 0) - chance * lead);
        regret.takeCard[index] = forTaking;
        regret.stand[index] = forStanding;
        const take = Math.max(0, forTaking + (1 - chance) * lead);
        const all = take + Math.max(0, forStanding - chance * lead);
        policy[index] = all > 0 ? take / all : chance;
        return chance;
      },
      opponent,
    );
  }

  function addToAverage(seat: Seat, roundWeight: number): void {
    const { chooses, reach } = current.flow(seat);
    const [policy, mean, weight] = [current.policies[seat], average.policies[seat], weights[seat]];
    for (let index = 0; index < chooses.length; index++) {
      const added = roundWeight * (chooses[index] ?? 0) * (reach[Math.floor(index / tree.width)] ?? 0);
      if (added === 0) continue;
      const total = (weight[index] = (weight[index] ?? 0) + added);
      mean[index] = (mean[index] ?? 0) + (((policy[index] ?? 0) - (mean[index] ?? 0)) * added) / total;
    }
  }

  for (let round = 1; round <= MAX_ROUNDS; round++) {
    for (const seat of SEATS) {
      learn(seat);
      addToAverage(seat, round ** 3);
    }
    if (round % ROUNDS_A_CHECK > 0) continue;
    average.revalue();
    if (average.exploitability() < closeEnough(round)) break;
    current.firstWins = average.firstWins;
    onProgress(round / MAX_ROUNDS);
  }
  return average;
}
