import type { PredictionKind, Question } from '../../generated/prisma/client.ts';
import { Refusal } from '../../platform/refusal.ts';
import { cleanLine, fold } from '../../platform/text.ts';
import type { GameDefinition, GameSetup, Registry } from '../../play/definition/definition.ts';

export const MAX_TEXT_LENGTH = 300;
export const MAX_CHOICE_LENGTH = 100;
export const MAX_UNIT_LENGTH = 20;
export const CHOICES = { min: 2, max: 8 };
/** No answer, and no end of a range, is further from zero. */
export const LARGEST_NUMBER = 1e9;
const SMALLEST_STEP = 1e-6;

const PER_CENT = { min: 0, max: 100, step: 1, unit: '%' };

/** A question before it is asked. With no choices, it asks for a number. */
export interface QuestionDraft {
  readonly text: string;
  readonly choices?: readonly string[] | null;
  readonly min?: number | null;
  readonly max?: number | null;
  readonly step?: number | null;
  readonly unit?: string | null;
  readonly prediction?: {
    readonly kind: PredictionKind;
    /** It is about the next round of this game. */
    readonly setup?: GameSetup | null;
    readonly roundId?: string | null;
  } | null;
}

export type Wording = Pick<Question, 'text' | 'choices' | 'min' | 'max' | 'step' | 'unit'>;

const badInput = (reason: string, message: string, blanks = {}) =>
  new Refusal('BAD_INPUT', message, { reason, ...blanks });

export const predictionKindsOf = ({ lens, rules }: GameDefinition): PredictionKind[] => [
  ...(lens.threshold ? (['THRESHOLD'] as const) : []),
  ...(rules.seatCount.max > 1 ? (['FIRST_SEAT_WINS'] as const) : []),
  'JUDGEMENT',
];

function checkChoices(typed: readonly string[]): string[] {
  const { min, max } = CHOICES;
  if (typed.length < min || typed.length > max)
    throw badInput('CHOICE_COUNT', `A question has ${min} to ${max} choices.`, CHOICES);
  const choices = typed.map((choice) => cleanLine(choice, 'choice', MAX_CHOICE_LENGTH));
  const twice = choices.find((choice, place) => choices.map(fold).indexOf(fold(choice)) < place);
  if (twice) throw badInput('CHOICE_TWICE', `The choice "${twice}" is there twice.`, { choice: twice });
  return choices;
}

function checkScale({ min = null, max = null, step = null, unit }: QuestionDraft) {
  if ([min, max, step].some((number) => number !== null && !(Math.abs(number) <= LARGEST_NUMBER))) {
    throw badInput('NUMBER_TOO_LARGE', `A number is at most ${LARGEST_NUMBER} from zero.`, {
      max: LARGEST_NUMBER,
    });
  }
  if (min !== null && max !== null && min >= max) throw badInput('EMPTY_RANGE', 'min must be less than max.');
  if (step !== null && (step < SMALLEST_STEP || step > (max ?? Infinity) - (min ?? -Infinity)))
    throw badInput('BAD_STEP', 'step must be above zero, and no wider than the range.');
  return { min, max, step, unit: unit?.trim() ? cleanLine(unit, 'unit', MAX_UNIT_LENGTH) : null };
}

function predictedScale(registry: Registry, predicts: PredictionKind, { kind, houseRules }: GameSetup) {
  const game = registry.get(kind);
  if (!predictionKindsOf(game).includes(predicts))
    throw badInput('NO_SUCH_PREDICTION', `${kind} has no prediction of the kind ${predicts}.`);
  if (predicts !== 'THRESHOLD') return PER_CENT;
  return game.facts[game.lens.threshold?.fact ?? '']?.range?.(houseRules);
}

/** Its tidy wording, or else BAD_INPUT. A prediction gets its range from `setup`, the game that it is about. */
export function checkDraft(
  registry: Registry,
  draft: QuestionDraft,
  setup = draft.prediction?.setup,
): Wording {
  const { choices, prediction, min, max, step, unit } = draft;
  const text = cleanLine(draft.text, 'question', MAX_TEXT_LENGTH);
  const bare = { text, choices: [], min: null, max: null, step: null, unit: null };
  const hasScale = (min ?? max ?? step) != null || !!unit;
  if (prediction && (hasScale || choices?.length))
    throw badInput(
      'PREDICTION_HAS_RANGE',
      'A prediction takes no choices, range or unit: its game gives them.',
    );
  if (prediction) return { ...bare, ...(setup && predictedScale(registry, prediction.kind, setup)) };
  if (choices == null) return { ...bare, ...checkScale(draft) };
  if (hasScale)
    throw badInput('CHOICES_AND_RANGE', 'A question has choices or a range and a unit, not both.');
  return { ...bare, choices: checkChoices(choices) };
}

export const setupOf = ({ setup }: Pick<Question, 'setup'>) => setup as GameSetup | null;

/** What asks the same question again. */
export function draftOf(question: Question): QuestionDraft {
  const { text, choices, min, max, step, unit, predicts } = question;
  if (predicts) return { text, prediction: { kind: predicts, setup: setupOf(question) } };
  return choices.length > 0 ? { text, choices } : { text, min, max, step, unit };
}

/** Takes off what binary fractions add, as in 0.1 × 3. */
export const tidyNumber = (value: number): number => Number(value.toPrecision(15));

export function checkAnswer({ choices, min: lowest, max: highest, step }: Wording, value: number): void {
  if (choices.length > 0) {
    if (choices[value] !== undefined) return;
    throw badInput('NO_SUCH_CHOICE', `value is a choice's place, from 0 to ${choices.length - 1}.`);
  }
  const range = { min: lowest ?? -LARGEST_NUMBER, max: highest ?? LARGEST_NUMBER };
  if (!(value >= range.min && value <= range.max))
    throw badInput('OUT_OF_RANGE', `value must be from ${range.min} to ${range.max}.`, range);
  const from = lowest ?? 0;
  if (step === null) return;
  const nearest = from + Math.round((value - from) / step) * step;
  if (Math.abs(value - nearest) > step * 1e-6)
    throw badInput('ANSWER_OFF_STEP', `value goes in steps of ${step} from ${from}.`, { step, from });
}
