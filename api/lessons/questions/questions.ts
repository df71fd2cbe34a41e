import { LRUCache } from 'lru-cache';
import type { Prisma } from '../../generated/prisma/client.ts';
import { isId, newId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Registry } from '../../play/definition/definition.ts';
import { requireOpen } from '../access.ts';
import type { Room } from '../room.ts';
import type { Change, Rooms } from '../rooms.ts';
import { nextSetupOf, roundSetupOf } from '../rounds/setup.ts';
import { Answers, noSuchQuestion } from './answers.ts';
import { checkAnswer, checkDraft, type QuestionDraft } from './draft.ts';
import { answerAsSimulated, plausibleAnswer } from './plausible.ts';
import { isRevealed, type Question } from './state.ts';

/** Withdrawn ones count too. */
export const MAX_QUESTIONS = 100;

export interface QuestionOf {
  readonly room: Room;
  readonly question: Question;
}

export function questionIn(room: Room, id: string): Question {
  const question = room.questions.find((asked) => asked.id === id);
  if (!question) throw noSuchQuestion();
  return question;
}

/** Which round a prediction is about, and by which rules its range is set. */
function tieOf(
  registry: Registry,
  room: Room,
  { kind, setup, roundId }: NonNullable<QuestionDraft['prediction']>,
) {
  const round = room.rounds.find(({ id }) => id === roundId)?.round;
  if (roundId != null && !round)
    throw new Refusal('NOT_FOUND', 'The lesson has no such round.', { reason: 'NO_ROUND_TO_PREDICT' });
  if (round && setup)
    throw new Refusal('BAD_INPUT', 'A prediction names a round or a game, not both.', {
      reason: 'ROUND_AND_GAME',
    });
  const game = round ? roundSetupOf(registry, round) : (setup ?? nextSetupOf(registry, room.lesson));
  return {
    predicts: kind,
    setup: { kind: game.kind, houseRules: game.houseRules },
    fromRound: round?.number ?? room.rounds.length + 1,
    inHindsight: !!round?.endedAt,
  };
}

export const putAway = ({ room, tx, revision }: Change) =>
  tx.question.updateMany({
    where: { lessonId: room.id, shownAtRound: { not: null } },
    data: { shownAtRound: null, revision },
  });

/** The row stays without its answers, so that other processes hear of it. */
export async function withdrawIn({ room, tx, revision, now }: Change, which: Prisma.QuestionWhereInput) {
  const where = { ...which, lessonId: room.id, withdrawnAt: null };
  await tx.answer.deleteMany({ where: { lessonId: room.id, question: where } });
  await tx.question.updateMany({ where, data: { withdrawnAt: now, revision } });
}

/** What a teacher does with questions, and a participant with answers. All of it can be repeated without harm. */
export class Questions {
  readonly answers: Answers;
  /** Spares a class that answers at once a query each. A question never changes its lesson. */
  private readonly lessonIds: LRUCache<string, string>;

  constructor(
    platform: Platform,
    private readonly rooms: Rooms,
    private readonly registry: Registry,
  ) {
    this.answers = new Answers(platform);
    this.lessonIds = new LRUCache({
      max: 5000,
      ignoreFetchAbort: true,
      fetchMethod: async (id) =>
        (await platform.database.prisma.question.findUnique({ where: { id } }))?.lessonId,
    });
  }

  async find(id: string): Promise<QuestionOf | null> {
    const lessonId = isId(id) ? (this.lessonIds.get(id) ?? (await this.lessonIds.fetch(id))) : undefined;
    const room = lessonId === undefined ? null : await this.rooms.get(lessonId);
    const question = room?.questions.find((asked) => asked.id === id);
    return room && question ? { room, question } : null;
  }

  /** Puts it on the phones and the projector. */
  ask({ id: lessonId }: Room, draft: QuestionDraft, requestKey: string | null): Promise<Question> {
    return this.rooms.change(lessonId, async (change) => {
      const { room, tx, revision, now } = change;
      const first = requestKey && (await tx.question.findFirst({ where: { lessonId, requestKey } }));
      if (first) return first;
      const tie = draft.prediction && tieOf(this.registry, room, draft.prediction);
      const wording = checkDraft(this.registry, draft, tie?.setup);
      requireOpen(room);
      const number = (await tx.question.count({ where: { lessonId } })) + 1;
      if (number > MAX_QUESTIONS) {
        throw new Refusal('CONFLICT', `A lesson has ${MAX_QUESTIONS} questions at most.`, {
          reason: 'TOO_MANY_QUESTIONS',
          max: MAX_QUESTIONS,
        });
      }
      await putAway(change);
      const question = await tx.question.create({
        data: {
          ...wording,
          ...tie,
          id: newId(),
          lessonId,
          revision,
          number,
          requestKey,
          rehearsed: room.lesson.rehearsal,
          shownAtRound: room.rounds.length,
          askedAt: now,
        },
      });
      const simulatedIds = room.present.flatMap(({ kind, userId }) => (kind === 'SIMULATED' ? userId : []));
      await answerAsSimulated(change, this.registry, [question], simulatedIds);
      return question;
    });
  }

  /** Makes the answers final, and puts their chart on the projector. */
  reveal(room: Room, id: string): Promise<void> {
    return this.present(room, id, true);
  }

  /** Puts it back on the projector as it is. */
  show(room: Room, id: string): Promise<void> {
    return this.present(room, id, false);
  }

  /** Takes a question off the projector: that one, or whichever is there. */
  async hide({ id: lessonId }: Room, id?: string): Promise<void> {
    await this.rooms.change(lessonId, (change) =>
      id === undefined || questionIn(change.room, id).shownAtRound !== null ? putAway(change) : null,
    );
  }

  /** Makes a prediction about the round of that number. About none, it is over. Answers that were final stay so. */
  async tie(known: Room, id: string, fromRound: number | null): Promise<void> {
    if (questionIn(known, id).fromRound === fromRound) return;
    await this.rooms.change(known.id, ({ room, tx, revision, now }) => {
      const question = questionIn(room, id);
      const revealedAt =
        question.revealedAt ?? (fromRound === null || isRevealed(room, question) ? now : null);
      return tx.question.update({ where: { id }, data: { fromRound, revealedAt, revision } });
    });
  }

  withdraw(room: Room, id: string): Promise<void> {
    return this.rooms.change(room.id, (change) => withdrawIn(change, { id }));
  }

  async answer({ room, question }: QuestionOf, userId: string, value: number): Promise<void> {
    checkAnswer(question, value);
    // Adding zero turns -0 into 0.
    await this.answers.save(room, question, userId, value + 0);
  }

  /** For the demo's class. */
  async answerPlausibly(room: Room, id: string, userIds: readonly string[]): Promise<void> {
    const question = questionIn(room, id);
    await Promise.all(
      userIds.map((userId) =>
        this.answer({ room, question }, userId, plausibleAnswer(this.registry, question)),
      ),
    );
  }

  private present({ id: lessonId }: Room, id: string, revealing: boolean): Promise<void> {
    return this.rooms.change(lessonId, async (change) => {
      const { room, tx, revision, now } = change;
      const question = questionIn(room, id);
      const revealedAt = question.revealedAt ?? (revealing || isRevealed(room, question) ? now : null);
      await putAway(change);
      await tx.question.update({
        where: { id },
        data: { revealedAt, shownAtRound: room.rounds.length, revision },
      });
    });
  }
}
