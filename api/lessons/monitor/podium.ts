import { groupBy, sumBy } from '../../platform/structures/collections.ts';
import type { Debriefs } from '../debrief/debriefs.ts';
import type { Room } from '../room.ts';
import type { RoundInPlay } from '../rounds/round-in-play.ts';
import { leaderboardOf } from './leaderboard.ts';

export const PODIUM_STEPS = 3;
export const NAMES_A_STEP = 6;
/** With fewer real decisions, a perfect share is too often a lucky guess. */
export const DECISIONS_TO_QUALIFY = 5;

/** Wins of games played, or best moves of real decisions. */
export interface Honoured {
  readonly name: string | null;
  readonly count: number;
  readonly outOf: number;
}

export interface Step {
  readonly rank: number;
  /** Wins, or judgement. */
  readonly score: number;
  readonly sharedBy: number;
  readonly people: readonly Honoured[];
}

export interface Podium {
  readonly mostWins: readonly Step[];
  readonly bestJudgement: readonly Step[];
  readonly rounds: readonly RoundInPlay[];
}

/** Equal scores share a step, and use up the ranks behind it. Whoever is last gets none, unless all are level. */
export function stepsOf(people: readonly Honoured[], scoreOf: (one: Honoured) => number): Step[] {
  const levels = [...groupBy(people, scoreOf)].toSorted(([a], [b]) => b - a);
  const steps: Step[] = [];
  let rank = 1;
  for (const [score, level] of levels.length > 1 ? levels.slice(0, -1) : levels) {
    if (rank > PODIUM_STEPS || score === 0) break;
    const shown = level.toSorted((a, b) => b.count - a.count || a.outOf - b.outOf).slice(0, NAMES_A_STEP);
    steps.push({ rank, score, sharedBy: level.length, people: shown });
    rank += level.length;
  }
  return steps;
}

/** For ended rounds. Those who were removed are left out. */
export async function podiumOf(
  debriefs: Debriefs,
  room: Room,
  rounds: readonly RoundInPlay[],
  withNames: boolean,
): Promise<Podium> {
  const figures = [];
  for (const inPlay of rounds) figures.push((await debriefs.of(inPlay))?.students);
  const judged = [];
  for (const { userId, name, removedAt } of room.byName) {
    const own = figures.flatMap((students) => students?.get(userId) ?? []);
    const outOf = sumBy(own, ({ realDecisions }) => realDecisions);
    const count = outOf - sumBy(own, ({ realMistakes }) => realMistakes);
    if (!removedAt && outOf >= DECISIONS_TO_QUALIFY)
      judged.push({ name: withNames ? name : null, count, outOf });
  }
  const players = leaderboardOf(room, rounds).map(({ participant, wins, played }) => ({
    name: withNames ? participant.name : null,
    count: wins,
    outOf: played,
  }));
  return {
    mostWins: stepsOf(players, ({ count }) => count),
    bestJudgement: stepsOf(judged, ({ count, outOf }) => count / outOf),
    rounds,
  };
}
