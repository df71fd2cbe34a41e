import { asRefusal, graphql, request } from '../../api/index.ts';
import { toast } from '../../ui/overlays/toasts.svelte.ts';
import type { Run } from './fields.ts';

// Naming the cue $version has the request resent until its outcome is known.
const PressPlan = graphql(`
  mutation PressPlan($lessonId: ID!, $version: String!, $press: PlanPress!, $to: Int) {
    planPress(lessonId: $lessonId, cue: $version, press: $press, to: $to) {
      id
    }
  }
`);

export type Press = ReturnType<typeof graphql.scalar<'PlanPress'>>;

/** The new state comes by the lesson's subscription. A stale press needs no word: the plan has moved already. */
export async function sendPress(lessonId: string, { cue }: Run, press: Press, to?: number): Promise<void> {
  try {
    await request(PressPlan, { lessonId, version: cue, press, to });
  } catch (error) {
    const { code, text } = asRefusal(error);
    if (code !== 'STALE') toast(text, 'danger');
  }
}

const stepKey = ({ id, position, subjectIds }: Run) => [id, position, ...subjectIds].join();
const counted = $state({ step: '', pages: 0 });

/** A step's stage counts its pages, and the controls elsewhere on the page turn them. */
export function notePages(run: Run, pages: number): void {
  counted.step = stepKey(run);
  counted.pages = pages;
}

/** Null until the stage has loaded. */
export const pagesOf = (run: Run): number | null => (counted.step === stepKey(run) ? counted.pages : null);
