import type { GameDefinition } from '../play/definition/definition.ts';
import { rulesKey } from '../play/definition/house-rules.ts';
import type { Rules } from '../play/definition/rules.ts';
import type { Advice, Measure } from '../play/definition/strategy.ts';
import type * as Stored from '../generated/prisma/client.ts';
import { outcomeOf } from '../play/table/outcome.ts';
import type { Table } from '../play/table/table.ts';
import { type DecisionKind, RESULTS, tallyOf } from './counting.ts';
import { choicesOf, type GradedGame } from './grading.ts';

type Numbers = Readonly<Record<string, number>>;

export interface DecisionRow extends Omit<
  Stored.Decision,
  'facts' | 'values' | 'chances' | 'measure' | 'decisionKind'
> {
  readonly decisionKind: DecisionKind;
  readonly facts: Numbers;
  readonly values: Numbers;
  readonly chances: Numbers;
  readonly measure: Measure;
}

export interface SeatRow extends Omit<Stored.SeatResult, 'draws' | 'measure'> {
  readonly draws: Numbers;
  readonly measure: Measure;
}

export interface GameRows {
  readonly gameId: string;
  readonly decisions: readonly DecisionRow[];
  readonly seats: readonly SeatRow[];
}

/** The position as the coach would have shown it. */
export const adviceOf = (row: DecisionRow): Advice => ({
  ...row,
  options: Object.entries(row.values).map(([action, value]) => ({
    action,
    value,
    chance: row.chances[action] ?? 0,
  })),
});

/** A named seat on a shared device is played by somebody other than its owner, and so is a watched strategy's. */
const personAt = ({ seats, header }: Table, seat: number) =>
  header.seatNames[seat] || seats[seat]?.lines ? null : (seats[seat]?.ownerId ?? null);

/** For debriefs and exports, so only of rounds and homework. A game's own review is worked out from its log. */
export function decisionRows({ table, steps }: GradedGame): DecisionRow[] {
  const { id: gameId, roundId, assignmentId, kind } = table.header;
  if (roundId === null && assignmentId === null) return [];
  return steps.flatMap(({ entry, choice }) => {
    const userId = choice?.graded && personAt(table, choice.seat);
    if (!choice || !userId) return [];
    const { facts, best, measure, options, risk, approximate } = choice.advice;
    const values = Object.fromEntries(options.map(({ action, value }) => [action, value]));
    const chances = Object.fromEntries(options.map(({ action, chance }) => [action, chance]));
    return {
      gameId,
      roundId,
      userId,
      kind,
      version: entry.version,
      seat: choice.seat,
      choice: entry.action,
      cost: choice.cost,
      decisionKind: choice.decisionKind,
      facts,
      best,
      measure,
      values,
      chances,
      risk,
      approximate,
    };
  });
}

function drawsOf(rules: Rules, { steps }: GradedGame, seat: number): Numbers {
  const counts: Record<string, number> = {};
  for (const { entry } of steps) {
    if (entry.seat !== seat) continue;
    for (const face of entry.events.flatMap((event) => rules.drawn(event)))
      counts[face] = (counts[face] ?? 0) + 1;
  }
  return counts;
}

export function seatRows(
  { rules, houseRules }: GameDefinition,
  game: GradedGame,
  rehearsal: boolean,
): SeatRow[] {
  const { table, measure, steps } = game;
  const { id: gameId, roundId, kind } = table.header;
  return (steps.at(-1)?.standings ?? []).map(({ expected, luck, skill, other }, seat) => {
    const outcome = outcomeOf(table, seat);
    return {
      gameId,
      seat,
      roundId,
      userId: outcome === 'ABSENT' ? null : personAt(table, seat),
      kind,
      rulesKey: rulesKey(houseRules, table.options.houseRules),
      rehearsal,
      coached: table.coach,
      ...RESULTS[outcome],
      measure,
      expected,
      luck,
      skill,
      other,
      ...tallyOf(choicesOf(game, seat)),
      draws: drawsOf(rules, game, seat),
    };
  });
}
