import type { Room } from '../../room.ts';
import type { PlanContent } from '../plan.ts';
import type { Phase, StepInRun, StepKind, StepKinds } from '../steps/kind.ts';
import type { Cursor } from './cursor.ts';

/** A plan as a lesson is running it. */
export interface Run extends PlanContent {
  readonly room: Room;
  readonly cursor: Cursor;
  readonly phase: Phase;
  /** Because the teacher asked, or has started something that the plan did not. */
  readonly aside: boolean;
  readonly subjectIds: readonly string[];
}

/** Names all that a press depends on, so that one made on an older state can be told. */
export const cueOf = ({ cursor, phase, aside }: Run): string =>
  `${cursor.runId}/${cursor.version}/${phase}${aside ? '/aside' : ''}`;

/** Null before the first step and after the last. */
export function stepAt(
  kinds: StepKinds,
  { room, steps, cursor: { position, visits } }: Pick<Run, 'room' | 'steps' | 'cursor'>,
): { kind: StepKind; step: StepInRun } | null {
  const step = steps[position - 1];
  if (!step) return null;
  const earlier = steps
    .slice(0, position - 1)
    .map((each, index) => ({ ...each, madeId: visits[index + 1] ?? null }));
  const madeId = visits[position] ?? null;
  return {
    kind: kinds.named(step.kind),
    step: { room, settings: step.settings, madeId, earlier, later: steps.slice(position) },
  };
}
