import type { Condition, Lines } from '../definition/lines.ts';
import type { Habit } from '../definition/strategy.ts';
import { type ByPosition, overBothSeats } from './arena.ts';
import type { Deciding, Positions } from './positions.ts';

export type IdleCause = 'IMPOSSIBLE' | 'SHADOWED' | 'UNREACHED';

/** A line that never decides anything, against any opponent. It is counted from 1. */
export interface IdleLine {
  readonly line: number;
  readonly cause: IdleCause;
}

/** All the positions that share a value of each of the map's two facts. */
export interface MapCell {
  readonly across: number;
  readonly down: number;
  minChance: number;
  maxChance: number;
  /** From 1. Null unless one line decides them all. */
  line: number | null;
  reached: boolean;
}

export interface CheckRequest {
  readonly lines: Lines;
  readonly habits: Readonly<Record<Habit, Lines>>;
  readonly axes: { readonly across: string; readonly down: string };
  /** Narrows the map. */
  readonly where: readonly Condition[];
}

export interface Check {
  readonly against: Readonly<Record<Habit, number>>;
  readonly idleLines: readonly IdleLine[];
  readonly map: CheckRequest['axes'] & { readonly cells: readonly MapCell[] };
}

interface Survey {
  readonly positions: Positions;
  readonly lines: Lines;
  readonly deciding: Deciding;
  readonly visits: ByPosition;
}

const isReached = ({ positions, visits }: Survey, place: number) =>
  (visits[positions.possible[place] ?? 0] ?? 0) > 0;

function idleLinesOf(survey: Survey): IdleLine[] {
  const { positions, lines, deciding } = survey;
  const causes: (IdleCause | null)[] = positions
    .holdAnywhere(lines)
    .map((holds) => (holds ? 'SHADOWED' : 'IMPOSSIBLE'));
  for (let place = 0; place < deciding.length; place++) {
    const index = deciding[place] ?? 0;
    if (causes[index]) causes[index] = isReached(survey, place) ? null : 'UNREACHED';
  }
  return causes.flatMap((cause, index) => (cause ? { line: index + 1, cause } : []));
}

function cellsOf(survey: Survey, { axes, where }: CheckRequest): MapCell[] {
  const { positions, lines, deciding } = survey;
  const [acrossAt, downAt] = [positions.column(axes.across), positions.column(axes.down)];
  const outside = positions.deciding([{ when: where, chance: 1 }]);
  const rows = new Map<number, Map<number, MapCell>>();
  deciding.forEach((index, place) => {
    if (outside[place]) return;
    const across = acrossAt(place);
    const down = downAt(place);
    const chance = lines[index]?.chance ?? 0;
    const line = index < lines.length ? index + 1 : null;
    const row = rows.get(down) ?? new Map<number, MapCell>();
    const cell = row.get(across);
    const reached = isReached(survey, place);
    if (!cell) {
      rows.set(down, row.set(across, { across, down, minChance: chance, maxChance: chance, line, reached }));
      return;
    }
    cell.minChance = Math.min(cell.minChance, chance);
    cell.maxChance = Math.max(cell.maxChance, chance);
    cell.reached ||= reached;
    if (cell.line !== line) cell.line = null;
  });
  return [...rows.values()]
    .flatMap((row) => [...row.values()])
    .sort((a, b) => a.down - b.down || a.across - b.across);
}

/** What an author is told while writing. It gives nothing of best play away. */
export function check(positions: Positions, request: CheckRequest): Check {
  const { arena } = positions;
  const { lines, habits, axes } = request;
  const deciding = positions.deciding(lines);
  const policy = positions.policyOf(lines, deciding);
  const player = arena.tabulate(policy);
  const against = (habit: Lines) => overBothSeats(arena.match(player, positions.regular(habit)));
  const survey = { positions, lines, deciding, visits: arena.visits(policy, positions.wanderer) };
  return {
    against: { CAUTIOUS: against(habits.CAUTIOUS), RECKLESS: against(habits.RECKLESS) },
    idleLines: idleLinesOf(survey),
    map: { ...axes, cells: cellsOf(survey, request) },
  };
}
