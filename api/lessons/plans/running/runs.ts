import { LRUCache } from 'lru-cache';
import type { Database } from '../../../platform/database/database.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { KeyedMutex } from '../../../platform/structures/keyed-mutex.ts';
import { requestKeyOf } from '../../../play/starting/starter.ts';
import type { Person } from '../../../roster/people/person.ts';
import { requireOpen } from '../../access.ts';
import type { Room } from '../../room.ts';
import type { Rooms } from '../../rooms.ts';
import { fromRow, type PlanContent } from '../plan.ts';
import type { StepKinds } from '../steps/kind.ts';
import { type Cursor, cursorOf, storeCursor, takeUp } from './cursor.ts';
import { type Press, Presser } from './presses.ts';
import { cueOf, type Run, stepAt } from './run.ts';

const COPIES_KEPT = 100;

const movedOn = () => new Refusal('STALE', 'The plan has moved on.', { reason: 'PLAN_MOVED_ON' });

/**
 * Runs plans in lessons. A press first acts, by requests that may be repeated, and then moves the cursor if
 * nobody else has. So a crash in between, a resend or a second device starts nothing twice.
 */
export class Runs {
  private readonly copies: LRUCache<string, PlanContent>;
  private readonly mutex = new KeyedMutex();
  /** The lessons in which a press has acted, perhaps, and not yet stored its cursor. */
  private readonly pressing = new Set<string>();

  constructor(
    { prisma }: Database,
    private readonly rooms: Rooms,
    private readonly kinds: StepKinds,
  ) {
    this.copies = new LRUCache<string, PlanContent>({
      max: COPIES_KEPT,
      ignoreFetchAbort: true,
      async fetchMethod(id) {
        const row = await prisma.planRun.findUnique({ where: { id } });
        return row ? fromRow(row) : undefined;
      },
    });
  }

  /** Null if the lesson has no plan. */
  async of(room: Room): Promise<Run | null> {
    const midPress = this.pressing.has(room.id);
    const cursor = cursorOf(room.lesson);
    const plan = cursor && (await this.copies.fetch(cursor.runId));
    if (!cursor || !plan) return null;
    const { title, summary, steps } = plan;
    const at = stepAt(this.kinds, { room, steps, cursor });
    const latest = Object.entries(midPress ? {} : await this.latestIn(room));
    return {
      title,
      summary,
      steps,
      room,
      cursor,
      phase: (await at?.kind.phase?.(at.step)) ?? 'DONE',
      // Ids rise with time, so taking something back is not improvising.
      aside: cursor.aside || latest.some(([kind, id]) => (id ?? '') > (cursor.seen[kind] ?? '')),
      subjectIds: at?.kind.subjectIds?.(at.step) ?? (at?.step.madeId ? [at.step.madeId] : []),
    };
  }

  /** Takes the place of any plan that the lesson had. */
  async start(teacher: Person, room: Room, plan: PlanContent, requestId?: string | null): Promise<void> {
    const requestKey = requestKeyOf(teacher, 'plan', requestId);
    const seen = await this.latestIn(room);
    await this.rooms.change(room.id, async ({ room: now, tx }) => {
      if (requestKey && (await tx.planRun.count({ where: { lessonId: room.id, requestKey } }))) return;
      requireOpen(now);
      await takeUp(tx, room.id, plan, { requestKey, seen });
    });
  }

  /** Leaves any round or question as it is. Repeating it does no harm. */
  async stop({ id }: Room): Promise<void> {
    await this.rooms.change(id, async ({ room, tx }) => {
      requireOpen(room);
      await tx.planRun.deleteMany({ where: { lessonId: id } });
      await storeCursor(tx, id, null);
    });
  }

  press(teacher: Person, room: Room, request: { cue: string; press: Press; to?: number | null }) {
    return this.mutex.run(room.id, async () => {
      requireOpen(room);
      const run = await this.of(room);
      if (!run) throw new Refusal('CONFLICT', 'The lesson has no plan.', { reason: 'NO_PLAN' });
      if (cueOf(run) !== request.cue) throw movedOn();
      this.pressing.add(room.id);
      try {
        await this.store(
          run,
          await new Presser(this.kinds, run, teacher).press(request.press, request.to ?? null),
        );
      } finally {
        this.pressing.delete(room.id);
      }
    });
  }

  private async store({ room, cursor: before }: Run, after: Cursor): Promise<void> {
    const seen = await this.latestIn(room);
    await this.rooms.change(room.id, ({ room: { lesson }, tx, now }) => {
      const stored = cursorOf(lesson);
      if (stored?.runId !== before.runId || stored.version !== before.version) throw movedOn();
      const begunAt = after.position === 0 ? null : (before.begunAt ?? now.getTime());
      return storeCursor(tx, room.id, { ...after, seen, begunAt, version: before.version + 1 });
    });
  }

  private async latestIn(room: Room): Promise<Cursor['seen']> {
    const latest = this.kinds.all.map(async (kind) => [kind.name, await kind.latestId?.(room)] as const);
    return Object.fromEntries(await Promise.all(latest));
  }
}
