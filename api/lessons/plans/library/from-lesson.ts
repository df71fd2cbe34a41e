import { Refusal } from '../../../platform/refusal.ts';
import type { Room } from '../../room.ts';
import type { PlanContent, Step } from '../plan.ts';
import type { Run } from '../running/run.ts';
import type { StepKinds } from '../steps/kind.ts';

/** False for a step that has lost what it needs, such as a prediction whose round was never played. */
function standsBefore(kinds: StepKinds, { kind, settings }: Step, later: readonly Step[]): boolean {
  try {
    kinds.named(kind).check?.(settings, later);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The lesson as it was really given: the steps of its plan that were run, and in between what was improvised. */
export async function planFromLesson(kinds: StepKinds, room: Room, run: Run | null): Promise<PlanContent> {
  const recalled = await Promise.all(kinds.all.map(async (kind) => kind.recall?.(room) ?? []));
  // Ids rise with time.
  const happened = recalled.flat().toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const visits = run?.cursor.visits ?? {};
  const planned = new Set(Object.values(visits));
  let improvised = happened.filter(({ id }) => !planned.has(id));

  const steps: Step[] = [];
  for (const [index, step] of (run?.steps ?? []).entries()) {
    const madeId = visits[index + 1];
    if (madeId === undefined) continue;
    const kind = kinds.named(step.kind);
    if (kind.recall && !happened.some(({ id }) => id === madeId)) continue;
    // A step about what another made, such as a debrief, stays right behind that one.
    const moment = madeId ?? (kind.subjectIds ? '' : (run?.cursor.arrivals?.[index + 1] ?? ''));
    const earlier = improvised.filter(({ id }) => id < moment);
    improvised = improvised.slice(earlier.length);
    steps.push(...earlier.flatMap((each) => each.steps), step);
  }
  steps.push(...improvised.flatMap((each) => each.steps));

  const kept = steps.filter((step, index) => standsBefore(kinds, step, steps.slice(index + 1)));
  const title = run && room.lesson.rehearsal ? run.title : room.lesson.title;
  if (kept.length > 0) return { title, summary: run?.summary ?? '', steps: kept };
  throw new Refusal('CONFLICT', 'Nothing has happened in this lesson yet.', { reason: 'NOTHING_TO_PLAN' });
}
