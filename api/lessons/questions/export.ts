import type { Answer } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { type Columns, WHO } from '../export/columns.ts';
import type { Credited } from '../export/people.ts';
import type { Room } from '../room.ts';
import { isRevealed, type Question, roundOf } from './state.ts';

interface AnswerLine {
  readonly person: Credited;
  readonly room: Room;
  readonly question: Question;
  readonly answer: Answer;
}

export const ANSWER_COLUMNS: Columns<AnswerLine> = {
  ...WHO,
  lesson_id: ({ room }) => room.id,
  lesson: ({ room }) => room.lesson.title,
  question_number: ({ room, question }) => room.questions.findIndex(({ id }) => id === question.id) + 1,
  question: ({ question }) => question.text,
  value: ({ answer }) => answer.value,
  answer: ({ question, answer }) => question.choices[answer.value] ?? answer.value,
  unit: ({ question }) => question.unit,
  predicts: ({ question }) => question.predicts,
  round: ({ room, question }) => roundOf(room, question)?.round.number,
  answered_at: ({ answer }) => answer.answeredAt.toISOString(),
};

/** The answers that the charts count, question by question. One that is not yet revealed is a secret here too. */
export async function answerLines(
  { prisma }: Database,
  room: Room,
  people: readonly Credited[],
): Promise<AnswerLine[]> {
  const lines: AnswerLine[] = [];
  for (const question of room.questions.filter((asked) => isRevealed(room, asked))) {
    const answers = await prisma.answer.findMany({ where: { questionId: question.id } });
    const byUser = new Map(answers.map((answer) => [answer.userId, answer]));
    for (const person of people) {
      for (const { userId, removedAt } of person.participants) {
        const answer = byUser.get(userId);
        if (answer && !removedAt) lines.push({ person, room, question, answer });
      }
    }
  }
  return lines;
}
