import type { PredictionKind } from '../fields.ts';

/** A question before it is asked: a choice, a prediction, or else a number. */
export interface Draft {
  text: string;
  choices: string[] | null;
  min: number | null;
  max: number | null;
  step: number | null;
  unit: string | null;
  prediction: PredictionKind | null;
}

const NO_SCALE = { min: null, max: null, step: null, unit: null };

export const emptyDraft = (): Draft => ({ text: '', choices: ['', ''], ...NO_SCALE, prediction: null });

/** Without blank choices, and without what the form kept of another kind of question. */
export function tidy({ text, choices, min, max, step, unit, prediction }: Draft): Draft {
  const bare = { text, choices: null, ...NO_SCALE, prediction };
  if (prediction) return bare;
  if (choices) return { ...bare, choices: choices.filter((choice) => choice.trim()) };
  return { ...bare, min, max, step, unit: unit?.trim() || null };
}
