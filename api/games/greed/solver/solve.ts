import type { Progress } from '../../../play/definition/strategy.ts';
import type { HouseRules } from '../house-rules.ts';
import { tabulateThrows, type ThrowTable } from './throws.ts';
import { type Endings, NOT_ENTERED, Turn } from './turn.ts';

/** Only the worth of whole turns is kept. A choice within a turn is worked out when asked for. */
export interface Solution {
  readonly throws: ThrowTable;
  /** Playing alone: minus the turns still needed on average, by level. */
  readonly alone: Endings;
  /** Two players: `duel[theirs][mine]` is my chance of winning when their turn is about to begin. */
  readonly duel: readonly Endings[];
  /** `homeWithin[turns][level]` is the best chance of reaching the goal in so many turns. */
  readonly homeWithin: readonly Endings[];
}

/** The race is followed until the chance of not being home is below this. */
const STILL_OUT = 1e-10;
const SETTLED = 1e-14;
const MAX_ROUNDS = 200;

/** A value for each level: 0 everywhere but at home. */
const byLevel = ({ home }: Turn, atHome: number) => new Float64Array(home + 1).fill(atHome, home);

/**
 * Finds x = f(x), for an f that rises more slowly than x. The secant method is exact once both guesses lie on one
 * straight piece of f; a step that leaves the known bounds is replaced by a plain one, which cannot.
 */
function fixedPoint(f: (x: number) => number, guess: number): number {
  let [low, high] = [-Infinity, Infinity];
  let [x, miss] = [guess, f(guess) - guess];
  let step = miss;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    if (Math.abs(miss) < SETTLED * Math.max(1, Math.abs(x))) return x;
    [low, high] = miss > 0 ? [x, high] : [low, x];
    if (!(x + step > low && x + step < high)) step = miss;
    x += step;
    const nextMiss = f(x) - x;
    step *= nextMiss / (miss - nextMiss);
    miss = nextMiss;
  }
  throw new Error('The value of a position does not settle');
}

// A total never falls, so each level depends only on itself and on those above it.

function solveAlone(turn: Turn): Endings {
  const alone = byLevel(turn, 0);
  for (let level = turn.home - 1; level >= NOT_ENTERED; level--) {
    // A lost turn leads back to the same level, so the unknown is on both sides.
    alone[level] = fixedPoint(
      (guess) => {
        alone[level] = guess;
        return turn.fromStart(alone, level) - 1;
      },
      alone[level + 1] ?? 0,
    );
  }
  return alone;
}

/** One level less costs about what it cost against an opponent one level higher. A close guess saves rounds. */
const guessFrom = (row: Endings, rowAbove: Endings | undefined, level: number) =>
  (row[level + 1] ?? 1) + (rowAbove?.[level] ?? 0) - (rowAbove?.[level + 1] ?? 0);

function solveDuel(turn: Turn, onProgress: Progress): Endings[] {
  const duel = Array.from({ length: turn.home }, () => byLevel(turn, 1));
  const players = [...duel.entries()].reverse();
  for (const [a, againstA] of players) {
    for (const [b, againstB] of players.filter(([level]) => level <= a)) {
      // If both lose a turn they are back where they were, so the two sides are solved together.
      againstB[a] = fixedPoint(
        (guess) => {
          againstB[a] = guess;
          againstA[b] = 1 - turn.fromStart(againstB, a);
          return a === b ? (againstA[b] ?? NaN) : 1 - turn.fromStart(againstA, b);
        },
        guessFrom(againstB, duel[b + 1], a),
      );
    }
    onProgress(1 - (a / turn.home) ** 2);
  }
  return duel;
}

function solveRace(turn: Turn): Endings[] {
  let latest = byLevel(turn, 1);
  const homeWithin = [latest];
  while (1 - (latest[NOT_ENTERED] ?? 1) > STILL_OUT) {
    latest = latest.map((chance, level, before) =>
      1 - chance < SETTLED ? 1 : turn.fromStart(before, level),
    );
    homeWithin.push(latest);
  }
  return homeWithin;
}

export function solve(houseRules: HouseRules, onProgress: Progress = () => {}): Solution {
  const throws = tabulateThrows();
  const turn = new Turn(houseRules, throws);
  return { throws, alone: solveAlone(turn), homeWithin: solveRace(turn), duel: solveDuel(turn, onProgress) };
}
