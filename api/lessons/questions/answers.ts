import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { RESYNC } from '../../platform/bus.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { KeyedMutex } from '../../platform/structures/keyed-mutex.ts';
import { monitorTopic } from '../monitor/monitor.ts';
import type { Room } from '../room.ts';
import { Tally } from './distribution.ts';
import { isRevealed, type Question } from './state.ts';
import { storeAnswers, type Values } from './storing.ts';

/** Keys are "lesson id:question id". */
const ANSWERED = 'answered';
const QUESTIONS_KEPT = 500;
/** Keeps a statement short, since moves share the embedded database's one connection. */
const BATCH_SIZE = 250;

interface Batch {
  readonly values: Map<string, number>;
  /** False if the question took no more answers. */
  readonly stored: Promise<boolean>;
}

export const noSuchQuestion = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such question.', { reason: 'NO_SUCH_QUESTION' });

/** Answers that arrive while one batch is being stored share the next. Reads are shared until the next write. */
export class Answers {
  private readonly gathering = new Map<string, Batch>();
  private readonly writing = new KeyedMutex();
  private readonly known = new LRUCache<string, { stamp: string; values: Promise<Values> }>({
    max: QUESTIONS_KEPT,
  });
  private readonly tallies = new WeakMap<Values, { among: Room['present']; tally: Tally }>();

  constructor(private readonly platform: Platform) {
    const { bus } = platform.database;
    bus.on(RESYNC, () => this.known.clear());
    bus.on(ANSWERED, (keys) => {
      for (const [lessonId = '', questionId = ''] of keys.map((key) => key.split(':'))) {
        this.known.delete(questionId);
        bus.emit(monitorTopic(lessonId));
      }
    });
  }

  /** Everyone's, those who were removed included. */
  to(room: Room, question: Question): Promise<Values> {
    // News of the reveal can overtake news of another process's last answers, so the reveal reads them afresh.
    const stamp = `${question.revision} ${isRevealed(room, question)}`;
    const known = this.known.get(question.id);
    if (known?.stamp === stamp) return known.values;
    const values = this.read(question.id);
    this.known.set(question.id, { stamp, values });
    values.catch(() => this.known.delete(question.id));
    return values;
  }

  /** Of the people who are still in the lesson. A thousand phones ask at the reveal, and share one. */
  async tally(room: Room, question: Question): Promise<Tally> {
    const values = await this.to(room, question);
    const known = this.tallies.get(values);
    if (known?.among === room.present) return known.tally;
    const tally = new Tally(
      question,
      room.present.flatMap(({ userId }) => values.get(userId) ?? []),
    );
    this.tallies.set(values, { among: room.present, tally });
    return tally;
  }

  /** Resolves once it is committed. Sending again what was stored in time is no error, even after the reveal. */
  async save(room: Room, question: Question, userId: string, value: number): Promise<void> {
    if (!isRevealed(room, question)) {
      const open = this.gathering.get(question.id);
      const batch = open && open.values.size < BATCH_SIZE ? open : this.gather(room, question);
      batch.values.set(userId, value);
      if (await batch.stored) return;
    }
    const stored = await this.platform.database.prisma.answer.findUnique({
      where: { questionId_userId: { questionId: question.id, userId } },
    });
    if (stored?.value === value) return;
    throw new Refusal('CONFLICT', 'The question takes no more answers.', { reason: 'QUESTION_OVER' });
  }

  private async read(questionId: string): Promise<Values> {
    const rows = await this.platform.database.prisma.answer.findMany({
      where: { questionId },
      select: { userId: true, value: true },
    });
    return new Map(rows.map(({ userId, value }) => [userId, value]));
  }

  private gather(room: Room, { id }: Question): Batch {
    const values = new Map<string, number>();
    const stored = this.writing.run(id, async () => {
      // Takes along the answers that are read in this turn of the event loop.
      await setImmediate();
      if (this.gathering.get(id)?.values === values) this.gathering.delete(id);
      if (!(await storeAnswers(this.platform, room, id, values))) return false;
      await this.platform.database.bus.publish(ANSWERED, [`${room.id}:${id}`]);
      return true;
    });
    const batch = { values, stored };
    this.gathering.set(id, batch);
    return batch;
  }
}
