import type { Language } from '../../../platform/language.ts';
import type { Registry } from '../../../play/definition/definition.ts';
import { inLanguage } from '../../../play/definition/plans.ts';
import { checkPlan } from '../checking.ts';
import type { Plan } from '../plan.ts';
import type { StepKinds } from '../steps/kind.ts';

/** The plans that the games bring, in one language. They pass the same check as anyone's. */
export const shippedPlans = (registry: Registry, kinds: StepKinds, language: Language): Plan[] =>
  registry.all
    .flatMap(({ plans }) => plans ?? [])
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ key, title, summary, steps }) => ({
      ...checkPlan(kinds, inLanguage({ title, summary, steps }, language)),
      id: `${key}-${language}`,
      version: 1,
      courseId: null,
      authorId: null,
      changedAt: null,
    }));
