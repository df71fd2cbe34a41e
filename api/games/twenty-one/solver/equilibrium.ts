import { INDIFFERENCE, type Progress } from '../../../play/definition/strategy.ts';
import { Profile, SLIP } from './profile.ts';
import { minimiseRegret } from './regret.ts';
import { better, type BySeat, SEATS, type Tree } from './tree.ts';

/** Best replies that still change after so many rounds are going round in circles. */
const PLAIN_ROUNDS = 30;
const DAMPED_ROUNDS = 300;
/** An average keeps traces of its first rounds: moves that are very rare, or rare and clearly worse. */
const TRACE = { veryRare: 1e-4, rare: 1e-2, worse: 1e-3 };
/** A slip stays far less likely than any move of best play. */
const LIKELIEST_SLIP = SLIP * 1e12;
/** What tidying up may give away. */
const TOLERANCE = 1e-5;

const regretOf = (chance: number, takeCard: number, stand: number) =>
  Math.max(takeCard, stand) - (chance * takeCard + (1 - chance) * stand);

/**
 * Lets the seats reply to each other until no move changes, and says whether that happened. Positions with a
 * likelihood in `kept` keep their moves; the others are then averaged if their replies go round in circles.
 */
function settle(profile: Profile, kept?: BySeat<Float64Array>): boolean {
  for (let round = 1; round <= (kept ? DAMPED_ROUNDS : PLAIN_ROUNDS); round++) {
    const step = 1 / Math.max(1, round - PLAIN_ROUNDS);
    let changed = false;
    for (const seat of SEATS) {
      const [policy, slips] = [profile.policies[seat], profile.slips[seat]];
      profile.reply(seat, (index, takeCard, stand) => {
        const [chance, slip] = [policy[index] ?? 0, slips[index] ?? 0];
        if (!kept?.[seat][index]) policy[index] = chance + step * (better(takeCard, stand) - chance);
        // If a hand would gain by being taken for a slip, the opponent must suspect that hand more.
        else if (regretOf(chance, takeCard, stand) > TOLERANCE)
          slips[index] = Math.min(2 * slip, LIKELIEST_SLIP);
        changed ||= policy[index] !== chance || slips[index] !== slip;
        return policy[index] ?? 0;
      });
    }
    const before = profile.firstWins;
    profile.revalue();
    if (!changed && Math.abs(profile.firstWins - before) < INDIFFERENCE) return true;
  }
  return false;
}

function withoutTraces(average: Profile): Profile {
  const profile = average.map((chance) => chance);
  for (const seat of SEATS) {
    const policy = profile.policies[seat];
    average.visit(seat, (index, takeCard, stand) => {
      const chance = policy[index] ?? 0;
      const usual = Math.round(chance);
      const otherIsWorse = regretOf(1 - usual, takeCard, stand) > TRACE.worse;
      if (Math.abs(chance - usual) < (otherIsWorse ? TRACE.rare : TRACE.veryRare)) policy[index] = usual;
    });
  }
  return profile;
}

/** Regret minimisation also mixes where the choice makes no difference to anyone. There best play stands. */
function dropIdleMixing(profile: Profile): void {
  const onPath = profile.likelihoods();
  const regret = () => {
    let total = 0;
    for (const seat of SEATS) {
      profile.visit(seat, (index, takeCard, stand) => {
        if (onPath[seat][index]) total += regretOf(profile.policies[seat][index] ?? 0, takeCard, stand);
      });
    }
    return total;
  };
  const allowed = profile.exploitability() + TOLERANCE / 100;
  let least = regret();
  for (const seat of SEATS) {
    const policy = profile.policies[seat];
    policy.forEach((chance, index) => {
      if (!onPath[seat][index] || chance === 0 || chance === 1) return;
      for (const pure of [0, 1]) {
        policy[index] = pure;
        const now = regret();
        if (now < least + INDIFFERENCE && profile.exploitability() < allowed) return void (least = now);
      }
      policy[index] = chance;
    });
  }
}

/** An equilibrium of the hand with hidden sums: exact where it needs no mixing. */
export function equilibrium(tree: Tree, onProgress: Progress): Profile {
  const plain = new Profile(tree);
  if (settle(plain)) return plain;

  const average = minimiseRegret(tree, onProgress);
  const rounded = average.map(Math.round);
  if (settle(rounded)) return rounded;

  // The average leaves positions off its path unsettled, and students go there.
  const mixed = withoutTraces(average);
  settle(mixed, mixed.likelihoods());
  dropIdleMixing(mixed);
  settle(mixed, mixed.likelihoods());
  return mixed.exploitability() < TOLERANCE ? mixed : average;
}
