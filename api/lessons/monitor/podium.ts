import { hash } from 'node:crypto';
import { groupBy, sumBy } from '../../platform/structures/collections.ts';
import type { Debriefs } from '../debrief/debriefs.ts';
import { compareNames, type Room } from '../room.ts';
import type { RoundInPlay } from '../rounds/round-in-play.ts';
import { scoreIn } from './leaderboard.ts';

export const PODIUM_STEPS = 3;
export const NAMES_A_STEP = 12;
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

const byMerit = (a: Honoured, b: Honoured) => b.count - a.count || a.outOf - b.outOf;

/** Equal scores share a step, and use up the ranks behind it. Whoever is last gets none, unless all are level. */
export function stepsOf(people: readonly Honoured[], scoreOf: (one: Honoured) => number): Step[] {
  const levels = [...groupBy(people, scoreOf)].toSorted(([a], [b]) => b - a);
  const steps: Step[] = [];
  let rank = 1;
  for (const [score, level] of levels.length > 1 ? levels.slice(0, -1) : levels) {
    if (rank > PODIUM_STEPS || score === 0) break;
    const shown = level
      .toSorted(byMerit)
      .slice(0, NAMES_A_STEP)
      .toSorted((a, b) => byMerit(a, b) || compareNames(a.name ?? '', b.name ?? ''));
    steps.push({ rank, score, sharedBy: level.length, people: shown });
    rank += level.length;
  }
  return steps;
}

/**
 * A blunder counts as a real decision, so the weakest may be the only ones to make enough. A step is for those who
 * were right more often than not, and no less often than the class.
 */
export function judgementSteps(everyone: readonly Honoured[]): Step[] {
  const ofClass = sumBy(everyone, ({ count }) => count) / sumBy(everyone, ({ outOf }) => outOf);
  const qualified = everyone.filter(({ outOf }) => outOf >= DECISIONS_TO_QUALIFY);
  return stepsOf(qualified, ({ count, outOf }) => count / outOf).filter(
    ({ score }) => score > 0.5 && score >= ofClass,
  );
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
  // Where a step has no room for everyone, the alphabet should not always favour the same people.
  const byLot = room.present
    .map((participant) => ({ participant, lot: hash('sha1', `${rounds.at(-1)?.id}${participant.userId}`) }))
    .toSorted((a, b) => (a.lot < b.lot ? -1 : 1));
  const [players, judged]: [Honoured[], Honoured[]] = [[], []];
  for (const { participant } of byLot) {
    const name = withNames ? participant.name : null;
    const { wins, played } = scoreIn(rounds, participant.userId);
    if (played > 0) players.push({ name, count: wins, outOf: played });
    const own = figures.flatMap((students) => students?.get(participant.userId) ?? []);
    const realDecisions = sumBy(own, (round) => round.realDecisions);
    const realMistakes = sumBy(own, (round) => round.realMistakes);
    judged.push({ name, count: realDecisions - realMistakes, outOf: realDecisions });
  }
  return {
    mostWins: stepsOf(players, ({ count }) => count),
    bestJudgement: judgementSteps(judged),
    rounds,
  };
}
