import type { Homework } from '../homework/homework.ts';
import type { Plans } from '../lessons/plans/plans.ts';
import type { Platform } from '../platform/platform.ts';
import { createSampleClass } from './sample-class.ts';
import { setSampleHomework } from './sample-homework.ts';
import { type Parts, playSampleLesson } from './sample-lesson.ts';
import { beginSamplePlan } from './sample-plan.ts';

/** The sample lesson is played while the server starts listening. Signing in waits for `ready`. */
export async function startDemo(platform: Platform, parts: Parts & { plans: Plans; homework: Homework }) {
  const { log, database } = platform;
  const sample = await createSampleClass(database, parts.roster);
  const stopping = new AbortController();
  const ready = playSampleLesson(parts, sample, stopping.signal)
    .then(() => beginSamplePlan(platform, parts, sample))
    .then(() => setSampleHomework(parts, sample, platform.clock.now(), stopping.signal))
    .catch((error: unknown) => {
      if (!stopping.signal.aborted) log.error({ err: error }, 'The sample lesson could not be played');
    });
  return {
    accounts: sample.accounts,
    ready,
    async stop() {
      stopping.abort();
      await ready;
    },
  };
}
