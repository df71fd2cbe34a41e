import { tabulateThrows, type ThrowTable } from './throws.ts';
import { HOME, Turn } from './turn.ts';

/** Only the worth of whole turns is kept, some 60 kB. A choice within a turn is worked out when asked for. */
export interface Solution {
  readonly throws: ThrowTable;
  /** Playing alone: minus the turns still needed on average, by level. */
  readonly alone: Float64Array;
  /** Two players: `duel[theirs][mine]` is my chance of winning when their turn is about to begin. */
  readonly duel: readonly Float64Array[];
  /** `homeWithin[turns][level]` is the best chance of reaching the goal in so many turns. */
  readonly homeWithin: readonly Float64Array[];
}

/** Next to nobody needs more turns than this. */
const LONGEST_RACE = 50;
const SETTLED = 1e-14;
const MAX_ROUNDS = 200;

/** A total never falls, so each level depends only on itself and on those before it in this list. */
const LEVELS_DOWNWARD = Array.from({ length: HOME }, (_, index) => HOME - 1 - index);

/** A value for each level: 0 everywhere but at home. */
const byLevel = (atHome: number) => new Float64Array(HOME + 1).fill(atHome, HOME);

/** Finds x = f(x) by the secant method, which is exact once both guesses lie on one straight piece of f. */
function fixedPoint(f: (x: number) => number, guess: number): number {
  let [x, miss] = [guess, f(guess) - guess];
  let step = miss;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    if (Math.abs(miss) < SETTLED * Math.max(1, Math.abs(x))) return x;
    x += step;
    const nextMiss = f(x) - x;
    step *= nextMiss / (miss - nextMiss);
    miss = nextMiss;
  }
  throw new Error('The value of a position does not settle');
}

function solveAlone(throws: ThrowTable): Float64Array {
  const alone = byLevel(0);
  const turn = new Turn(throws, alone);
  for (const level of LEVELS_DOWNWARD) {
    // A lost turn leads back to the same level, so the unknown is on both sides.
    alone[level] = fixedPoint(
      (guess) => {
        alone[level] = guess;
        return turn.fromStart(level) - 1;
      },
      alone[level + 1] ?? 0,
    );
  }
  return alone;
}

function solveDuel(throws: ThrowTable): Float64Array[] {
  const duel = Array.from({ length: HOME }, () => byLevel(1));
  const players = [...duel.entries()].reverse();
  for (const [a, againstA] of players) {
    for (const [b, againstB] of players.filter(([level]) => level <= a)) {
      // If both lose a turn they are back where they were, so the two sides are solved together.
      againstB[a] = fixedPoint(
        (guess) => {
          againstB[a] = guess;
          againstA[b] = 1 - new Turn(throws, againstB).fromStart(a);
          return a === b ? (againstA[b] ?? NaN) : 1 - new Turn(throws, againstA).fromStart(b);
        },
        againstB[a + 1] ?? 1,
      );
    }
  }
  return duel;
}

function solveRace(throws: ThrowTable): Float64Array[] {
  let latest = byLevel(1);
  const homeWithin = [latest];
  while (homeWithin.length <= LONGEST_RACE) {
    const turn = new Turn(throws, latest);
    latest = latest.map((_, level) => (level === HOME ? 1 : turn.fromStart(level)));
    homeWithin.push(latest);
  }
  return homeWithin;
}

export function solve(): Solution {
  const throws = tabulateThrows();
  return { throws, alone: solveAlone(throws), duel: solveDuel(throws), homeWithin: solveRace(throws) };
}
