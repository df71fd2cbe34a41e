import type { Platform } from '../platform/platform.ts';
import type { Plans } from '../lessons/plans/plans.ts';
import { cueOf } from '../lessons/plans/running/run.ts';
import { rehearse } from '../lessons/rehearsing/simulated-students.ts';
import { personOf, type SampleClass } from './sample-class.ts';
import type { Parts } from './sample-lesson.ts';

const DAY_MS = 86_400_000;

/** Leaves the first shipped plan at its first question. The class is simulated, so it plays whatever a visitor starts. */
export async function beginSamplePlan(
  { database, clock }: Platform,
  { roster, lessons, plans }: Parts & { plans: Plans },
  sample: SampleClass,
): Promise<void> {
  const [plan] = plans.library.shipped('en');
  if (!plan) return;
  const teacher = await personOf(roster, sample.accounts.TEACHER);
  const room = await lessons.lifecycle.open(teacher, {
    title: plan.title,
    allowGuests: true,
    courseId: teacher.courses[0]?.id,
  });
  await rehearse(lessons, room);
  await plans.runs.start(teacher, room, plan);
  const run = await plans.runs.of(room);
  const to = plan.steps.findIndex(({ kind }) => kind === 'question') + 1;
  if (run) await plans.runs.press(teacher, room, { cue: cueOf(run), press: 'GO_TO', to });
  // Or the teacher would land in it on signing in, and not where the first game starts.
  await database.prisma.lesson.update({
    where: { id: room.id },
    data: { changedAt: new Date(clock.now() - DAY_MS) },
  });
}
