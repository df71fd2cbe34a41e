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

/** The current step, unless another's number is given. Null before the first step and after the last. */
export function stepAt(
  kinds: StepKinds,
  { room, steps, cursor }: Pick<Run, 'room' | 'steps' | 'cursor'>,
  position = cursor.position,
): { kind: StepKind; step: StepInRun } | null {
  const soFar = steps.map((each, index) => ({
    ...each,
    madeId: cursor.visits[index + 1] ?? null,
    passed: index + 1 < cursor.position,
  }));
  const step = soFar[position - 1];
  if (!step) return null;
  const [earlier, later] = [soFar.slice(0, position - 1), soFar.slice(position)];
  return {
    kind: kinds.named(step.kind),
    step: { room, settings: step.settings, madeId: step.madeId, earlier, later },
  };
}
