import { setImmediate as letOthersRun } from 'node:timers/promises';
import { merged } from '../platform/structures/collections.ts';
import type { Rules } from '../play/definition/rules.ts';
import { type Advice, costOf, gain, type Measure, type Strategy } from '../play/definition/strategy.ts';
import type { Step } from '../play/log/history.ts';
import type { Entry, Table } from '../play/table/table.ts';
import { decisionKindOf, type Graded } from './counting.ts';

/** Where a seat stands, and how it came there: expected + luck + skill + other = prospect. */
export interface Standing {
  readonly prospect: number;
  readonly expected: number;
  readonly luck: number;
  /** What the person's own mistakes did. */
  readonly skill: number;
  /** What opponents' mistakes, bots, timeouts and leaving did. */
  readonly other: number;
}

export interface Choice extends Graded {
  readonly seat: number;
  readonly advice: Advice;
  /** A person made it, real or simulated: not a bot that stood in for one, nor the clock. */
  readonly graded: boolean;
}

export interface GradedStep extends Step {
  readonly choice: Choice | null;
  /** After the step, by seat. */
  readonly standings: readonly Standing[];
}

export interface GradedGame {
  readonly table: Table;
  readonly measure: Measure;
  readonly approximate: boolean;
  readonly steps: readonly GradedStep[];
}

interface Judge {
  readonly rules: Rules;
  readonly strategy: Strategy;
  /** The ids of simulated students, whose bots' moves are their own. */
  readonly simulated: ReadonlySet<string>;
  readonly pace: () => Promise<void>;
}

const SLICE_MS = 4;

/** Awaited between steps, it lets moves through: a long game at a large table takes a while to grade. */
export function pacer(): Judge['pace'] {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await letOthersRun();
    since = performance.now();
  };
}

/** Weighs the awaited player's position with their own eyes and no others. */
function adviceAt({ rules, strategy }: Judge, { awaited, state }: Table): Advice | null {
  if (awaited?.from !== 'player') return null;
  return strategy.advise(rules.view(state, { seats: [awaited.seat], revealed: false }));
}

const has = (entry: Entry, type: string) => entry.tableEvents.some((event) => event.type === type);

function choiceIn(judge: Judge, before: Table, entry: Entry): Choice | null {
  const advice = has(entry, 'Moved') ? adviceAt(judge, before) : null;
  const cost = advice && costOf(advice, entry.action);
  if (!advice || cost === null || entry.seat === null) return null;
  const simulated = judge.simulated.has(before.seats[entry.seat]?.ownerId ?? '');
  const graded = entry.cause === (simulated ? 'BOT' : 'PERSON');
  return { seat: entry.seat, advice, cost, decisionKind: decisionKindOf(advice, cost), graded };
}

/** What a mistake does to each seat. The others share what it gives away, in proportion to their chances. */
function effectsOf({ seat: mover, cost }: Choice, measure: Measure, before: readonly Standing[]): number[] {
  const others = before.reduce((sum, { prospect }, seat) => sum + (seat === mover ? 0 : prospect), 0);
  return before.map(({ prospect }, seat) => {
    if (seat === mover) return gain(measure, 0, cost);
    return cost * (others > 0 ? prospect / others : 1 / (before.length - 1));
  });
}

function advance(judge: Judge, measure: Measure, before: GradedStep, step: Step): GradedStep {
  const { entry, table, revealed } = step;
  if (entry.events.length === 0) return { entry, table, revealed, choice: null, standings: before.standings };

  const choice = choiceIn(judge, before.table, entry);
  const mistake = choice && choice.cost > 0 && choice.advice.measure === measure;
  const effects = mistake ? effectsOf(choice, measure, before.standings) : [];
  const turnMissed = entry.cause === 'CLOCK' && has(entry, 'Moved') && !choice;
  const byChance = !turnMissed && !has(entry, 'SeatLeft');
  const prospects = judge.strategy.prospects(table.state);

  const standings = before.standings.map(({ prospect: earlier, expected, luck, skill, other }, seat) => {
    const prospect = prospects[seat] ?? earlier;
    const decided = byChance ? (effects[seat] ?? 0) : prospect - earlier;
    const own = choice?.graded && choice.seat === seat;
    return {
      prospect,
      expected,
      luck: luck + (prospect - earlier - decided),
      skill: skill + (own ? decided : 0),
      other: other + (own ? 0 : decided),
    };
  });
  return { entry, table, revealed, choice, standings };
}

/** Goes through an ended game, splitting each change in a seat's prospects into decisions and luck. */
export async function grade(
  judge: Judge,
  table: Table,
  [opening, ...later]: readonly Step[],
): Promise<GradedGame> {
  if (table.status === 'RUNNING' || !opening) throw new Error('Only a game that has ended can be graded');
  const measure = judge.strategy.measure(opening.table.state);
  const standings = judge.strategy
    .prospects(opening.table.state)
    .map((prospect) => ({ prospect, expected: prospect, luck: 0, skill: 0, other: 0 }));

  let latest: GradedStep = merged(opening, { choice: null, standings });
  const steps = [latest];
  for (const step of later) {
    steps.push((latest = advance(judge, measure, latest, step)));
    await judge.pace();
  }
  return { table, measure, approximate: judge.strategy.approximate(opening.table.state), steps };
}

/** The choices that the seat's person made. */
export const choicesOf = ({ steps }: GradedGame, seat: number): Choice[] =>
  steps.flatMap(({ choice }) => (choice?.graded && choice.seat === seat ? choice : []));
