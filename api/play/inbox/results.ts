import { LRUCache } from 'lru-cache';
import { RESYNC } from '../../platform/bus.ts';
import type { Database } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Person } from '../../roster/people/person.ts';
import type { LogWriter } from '../log/log-writer.ts';
import { ACKNOWLEDGED } from '../log/notices.ts';
import { notDeleted, RESULTS_DELETED } from '../log/tombstones.ts';
import { isPlayer } from '../table/access.ts';
import { notAPlayer } from '../table/authorise.ts';
import { ownerIdsOf, type Table } from '../table/table.ts';
import { ENDED_UNSEEN, type Tables } from '../table/tables.ts';

const PEOPLE_KEPT = 30_000;

/** The person's unread results have changed. The key, if there is one, is the game's id. */
export const resultsTopic = (personId: string): string => `results:${personId}`;

/** The person has read the game's result, which is no news to its other players. */
export const readTopic = (personId: string, gameId: string): string => `read:${personId}:${gameId}`;

const UNREAD = `
  SELECT id FROM "GamePlayer" JOIN "Game" ON id = "gameId"
  WHERE "userId" = $1 AND NOT acknowledged AND status <> 'RUNNING' AND ${notDeleted('"Game"')}
  ORDER BY "endedAt", id`;

/** The results that people have yet to acknowledge. Read once for each person, then kept up to date. */
export class Results {
  private readonly unread = new LRUCache<string, Promise<Set<string>>>({ max: PEOPLE_KEPT });

  constructor(
    private readonly database: Database,
    tables: Tables,
    private readonly writer: LogWriter,
  ) {
    const { bus } = database;
    tables.observe((table, _before, isOwn) => {
      if (table.status === 'RUNNING') return;
      // An end elsewhere may have been acknowledged already.
      if (!isOwn) return this.forget(ownerIdsOf(table));
      for (const ownerId of ownerIdsOf(table)) this.change(ownerId, table.header.id, 'add');
    });
    bus.on(ACKNOWLEDGED, (keys) => {
      for (const [personId = '', gameId = ''] of keys.map((key) => key.split(':'))) {
        this.change(personId, gameId, 'delete');
        bus.emit(readTopic(personId, gameId));
      }
    });
    for (const topic of [RESULTS_DELETED, ENDED_UNSEEN]) bus.on(topic, (ids) => this.forget(ids));
    bus.on(RESYNC, () => this.unread.clear());
  }

  /** Game ids, in the order in which the games ended. */
  unreadBy(personId: string): Promise<ReadonlySet<string>> {
    const known = this.unread.get(personId);
    if (known) return known;
    const loading = this.database
      .query<{ id: string }>(UNREAD, [personId], 'unread')
      .then((rows) => new Set(rows.map(({ id }) => id)));
    this.unread.set(personId, loading);
    loading.catch(() => this.unread.delete(personId));
    return loading;
  }

  async acknowledge(person: Person, table: Table, now: number): Promise<void> {
    if (!isPlayer(person, table)) throw notAPlayer();
    if (table.status === 'RUNNING') {
      throw new Refusal('ILLEGAL_MOVE', 'The game has not ended yet.', { reason: 'STILL_RUNNING' });
    }
    await this.markRead(person.id, [table.header.id], new Date(now));
  }

  async acknowledgeAll(person: Person): Promise<number> {
    const ids = [...(await this.unreadBy(person.id))];
    await this.markRead(person.id, ids);
    return ids.length;
  }

  async markRead(personId: string, gameIds: readonly string[], readAt?: Date): Promise<void> {
    await Promise.all(gameIds.map((gameId) => this.writer.acknowledge({ userId: personId, gameId, readAt })));
  }

  private forget(personIds: readonly string[]): void {
    for (const personId of personIds) {
      this.unread.delete(personId);
      this.database.bus.emit(resultsTopic(personId));
    }
  }

  /** Chained behind a read that is still under way, so that the read cannot undo it. */
  private change(personId: string, gameId: string, how: 'add' | 'delete'): void {
    this.unread.peek(personId)?.then(
      (ids) => ids[how](gameId),
      () => {},
    );
    this.database.bus.emit(resultsTopic(personId), [gameId]);
  }
}
