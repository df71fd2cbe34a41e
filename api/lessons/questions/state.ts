import type { Lesson, Question, Round } from '../../generated/prisma/client.ts';
import type { Room } from '../room.ts';
import type { RoundInPlay } from '../rounds/round-in-play.ts';
import { setupOf } from './draft.ts';

export type { Question };

/** A phone lists no more, however many were left open. */
export const MOST_ON_A_PHONE = 3;

const isAbout = (question: Question, { number, kind }: Round): boolean =>
  number >= (question.fromRound ?? Infinity) && kind === setupOf(question)?.kind;

/** The round that a prediction is about, once it has started. */
export const roundOf = (room: Room, question: Question): RoundInPlay | null =>
  room.rounds.find(({ round }) => isAbout(question, round)) ?? null;

/** The teacher reveals a question, and so do its lesson's closing and the end of the round that it predicts. */
export const isRevealedIn = (lesson: Lesson, rounds: readonly Round[], question: Question): boolean =>
  question.revealedAt !== null ||
  lesson.closedAt !== null ||
  (!question.inHindsight && rounds.some((round) => round.endedAt !== null && isAbout(question, round)));

export const isRevealed = ({ lesson, rounds }: Room, question: Question): boolean =>
  isRevealedIn(
    lesson,
    rounds.map(({ round }) => round),
    question,
  );

/** The one on the projector. A round's start puts it away, and so does the end that reveals it: the debrief has it. */
export const shownQuestion = (room: Room): Question | null =>
  room.questions.find(
    (question) =>
      room.isOpen &&
      question.shownAtRound === room.rounds.length &&
      (question.revealedAt !== null || !isRevealed(room, question)),
  ) ?? null;

/** The one on the projector, and then the newest that are still open. */
export function questionsOnPhones(room: Room): Question[] {
  const shown = shownQuestion(room);
  const open = room.questions.filter((question) => question !== shown && !isRevealed(room, question));
  return [...(shown ? [shown] : []), ...open.reverse()].slice(0, MOST_ON_A_PHONE);
}
