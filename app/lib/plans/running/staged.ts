import type { Lesson } from '../../lessons/documents.ts';
import { kindOf } from '../steps/index.ts';
import { isOver, leadingRun } from './fields.ts';

/** Whether the plan has something of its own to show the room. */
export function isStaged(lesson: Lesson): boolean {
  const run = leadingRun(lesson);
  if (!run?.step) return !!run && isOver(run);
  const { Stage, stagedIn } = kindOf(run.step);
  return !!Stage && (stagedIn?.includes(run.phase) ?? true);
}
