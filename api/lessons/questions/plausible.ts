import type { Registry } from '../../play/definition/definition.ts';
import type { Change } from '../rooms.ts';
import { setupOf, tidyNumber } from './draft.ts';
import type { Question } from './state.ts';

/** People overrate moving first, and are modest about their judgement. In per cent. */
const GUESSES = { FIRST_SEAT_WINS: { min: 35, max: 80 }, JUDGEMENT: { min: 40, max: 100 } };
const SPAN_OF_OPEN_RANGE = 100;

function guessesAt(registry: Registry, question: Question): { min: number; max: number } {
  const { predicts, min, max } = question;
  const setup = setupOf(question);
  if (predicts && predicts !== 'THRESHOLD') return GUESSES[predicts];
  const guesses = setup && registry.get(setup.kind).lens.threshold?.guesses(setup.houseRules);
  const lowest = min ?? Math.min(0, (max ?? Infinity) - SPAN_OF_OPEN_RANGE);
  return guesses ?? { min: lowest, max: max ?? lowest + SPAN_OF_OPEN_RANGE };
}

/** What a made-up student answers. Numbers gather in the middle of the usual guesses, and one choice is a favourite. */
export function plausibleAnswer(registry: Registry, question: Question): number {
  const { id, choices, min, max } = question;
  if (choices.length > 0) {
    const favourite = Number.parseInt(id.slice(-2), 16);
    return (favourite + Math.floor(Math.random() ** 2 * choices.length)) % choices.length;
  }
  const guesses = guessesAt(registry, question);
  const span = guesses.max - guesses.min;
  const guess = guesses.min + (span * (Math.random() + Math.random())) / 2;
  const [from, step] = [min ?? 0, question.step ?? (span >= 10 ? 1 : span / 20)];
  const lowest = min === null ? -Infinity : 0;
  const highest = Math.floor(((max ?? Infinity) - from) / step);
  return tidyNumber(from + step * Math.max(lowest, Math.min(highest, Math.round((guess - from) / step))));
}

/** Simulated students answer within the change that brings them and a question together, so no crash parts the two. */
export async function answerAsSimulated(
  { room, tx, now, revision }: Change,
  registry: Registry,
  questions: readonly Question[],
  userIds: readonly string[],
): Promise<void> {
  for (const question of userIds.length > 0 ? questions : []) {
    const common = { questionId: question.id, lessonId: room.id, answeredAt: now };
    await tx.answer.createMany({
      data: userIds.map((userId) => ({ ...common, userId, value: plausibleAnswer(registry, question) })),
    });
    // Answers are cached by their question's revision.
    await tx.question.update({ where: { id: question.id }, data: { revision } });
  }
}
