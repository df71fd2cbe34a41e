// One check for every way in which a plan arrives: the editor, a file, a past lesson or a game's folder.
import * as v from 'valibot';
import { Refusal } from '../../platform/refusal.ts';
import {
  MAX_NOTES_LENGTH,
  MAX_STEPS,
  MAX_SUMMARY_LENGTH,
  MINUTES,
  type PlanContent,
  type Step,
} from './plan.ts';
import { line, paragraphs, parse, whole } from './shapes.ts';
import type { StepKinds } from './steps/kind.ts';

const PlanShape = v.strictObject({
  title: line('title'),
  summary: paragraphs('summary', MAX_SUMMARY_LENGTH),
  steps: v.array(v.unknown()),
});

const StepShape = v.strictObject({
  kind: line('kind', 40),
  minutes: v.nullish(whole('minutes', MINUTES), () => null),
  notes: paragraphs('notes', MAX_NOTES_LENGTH),
  settings: v.nullish(v.unknown(), {}),
});

/** A refusal keeps its reason, and gains the step's number. */
function inStep<Result>(index: number, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const step = index + 1;
    throw new Refusal('BAD_INPUT', `Step ${step}: ${error.message}`, { ...error.details, step });
  }
}

function checkStep(kinds: StepKinds, given: unknown): Step {
  const step = parse(StepShape, given, 'step');
  return { ...step, settings: parse(kinds.named(step.kind).settings, step.settings, 'settings') };
}

/** The plan with its texts tidied and its defaults filled in. Throws BAD_INPUT, naming the step and the cause. */
export function checkPlan(kinds: StepKinds, given: unknown): PlanContent {
  const plan = parse(PlanShape, given, 'plan');
  if (plan.steps.length === 0) throw new Refusal('BAD_INPUT', 'A plan needs a step.', { reason: 'NO_STEPS' });
  if (plan.steps.length > MAX_STEPS) {
    const details = { reason: 'TOO_MANY_STEPS', max: MAX_STEPS };
    throw new Refusal('BAD_INPUT', `A plan has ${MAX_STEPS} steps at most.`, details);
  }
  const steps = plan.steps.map((step, index) => inStep(index, () => checkStep(kinds, step)));
  for (const [index, { kind, settings }] of steps.entries())
    inStep(index, () => kinds.named(kind).check?.(settings, steps.slice(index + 1)));
  return { ...plan, steps };
}
