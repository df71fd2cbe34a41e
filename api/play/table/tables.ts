import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Awaitable } from '../../platform/structures/awaitable.ts';
import { type Bus, RESYNC } from '../../platform/bus.ts';
import { isId } from '../../platform/ids.ts';
import { MultiMap } from '../../platform/structures/multimap.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import type { LogReader } from '../log/log-reader.ts';
import { GAMES_CHANGED } from '../log/log-writer.ts';
import { GAMES_DELETED, tombstoneIdsOf } from '../log/tombstones.ts';
import { SEATS_RENAMED } from '../seat-names.ts';
import { peopleOf, type Table } from './table.ts';

const ENDED_GAMES_KEPT = 3000;

/** Told of each committed change. Versions may be skipped; `before` is undefined for a game not seen running. */
export type Observer = (table: Table, before: Table | undefined) => void;

/** Keys are the ids of games that have been moved into a course. */
export const GAMES_MOVED = 'games-moved';

export const gameTopic = (id: string): string => `game:${id}`;

/** Every running game and the recently read ended ones, in memory. It holds only what is committed. */
export class Tables {
  private readonly running = new Map<string, Table>();
  private readonly ended = new LRUCache<string, Table>({ max: ENDED_GAMES_KEPT });
  private readonly idsByPerson = new MultiMap<string, string>();
  private readonly idsByRound = new MultiMap<string, string>();
  private readonly tombstones = new Set<string>();
  private readonly observers: Observer[] = [];
  private readonly loader = new DataLoader((ids: readonly string[]) => this.load(ids), { cache: false });
  private readonly schedule: Schedule;
  private readonly bus: Bus;

  constructor(
    { database, clock, log }: Platform,
    private readonly reader: LogReader,
  ) {
    this.schedule = new Schedule(clock, log);
    this.bus = database.bus;
    this.bus.on(GAMES_CHANGED, (keys) => this.hearOf(keys).catch(() => this.reloadSoon()));
    this.bus.on(SEATS_RENAMED, (ids) => this.rereadHeaders(ids));
    this.bus.on(GAMES_MOVED, (ids) => this.rereadHeaders(ids));
    this.bus.on(GAMES_DELETED, (ids) => this.drop(ids));
    this.bus.on(RESYNC, () => {
      this.ended.clear();
      return this.reload().catch(() => this.reloadSoon());
    });
  }

  observe(observer: Observer): void {
    this.observers.push(observer);
  }

  get(id: string): Awaitable<Table | null> {
    return this.cached(id) ?? (isId(id) ? this.loader.load(id) : null);
  }

  async getMany(ids: readonly string[]): Promise<Table[]> {
    return (await Promise.all(ids.map(async (id) => this.get(id)))).filter((table) => table !== null);
  }

  allRunning(): Table[] {
    return [...this.running.values()];
  }

  /** Those that the person plays in or supervises. */
  runningOf(personId: string): Table[] {
    return this.runningAmong(this.idsByPerson.get(personId));
  }

  runningOwnedBy(personId: string): Table[] {
    return this.runningOf(personId).filter(({ seats }) => seats.some(({ ownerId }) => ownerId === personId));
  }

  runningInRound(roundId: string): Table[] {
    return this.runningAmong(this.idsByRound.get(roundId));
  }

  runningAmong(ids: Iterable<string>): Table[] {
    return [...ids].flatMap((id) => this.running.get(id) ?? []);
  }

  /** Takes in a committed table and tells everyone who listens. An older version is ignored. */
  put(table: Table): void {
    const { id } = table.header;
    if (table.version <= (this.cached(id)?.version ?? 0) || this.isDeleted(table)) return;
    const before = this.running.get(id);
    if (table.status === 'RUNNING') {
      this.running.set(id, table);
      if (!before) this.index(table, 'add');
    } else {
      this.running.delete(id);
      this.ended.set(id, table);
      this.index(table, 'delete');
    }
    for (const observer of this.observers) observer(table, before);
    this.bus.emit(gameTopic(id));
  }

  /** Reads what the log holds beyond the versions in memory. */
  async refresh(ids: readonly string[]): Promise<void> {
    const unknown = ids.filter((id) => !this.cached(id));
    const found = await Promise.all([this.reader.catchUp(this.runningAmong(ids)), this.reader.load(unknown)]);
    for (const table of found.flat()) this.put(table);
  }

  async reload(): Promise<void> {
    this.drop(await this.reader.tombstoneIds());
    await this.refresh([...new Set([...this.running.keys(), ...(await this.reader.runningIds())])]);
  }

  /** For after a failure, when the log may hold more than memory does. Keeps trying until it can read. */
  reloadSoon(): void {
    if (!this.schedule.has('reload')) this.schedule.set('reload', 0, () => this.reload());
  }

  stop(): void {
    this.schedule.stop();
  }

  private cached(id: string): Table | undefined {
    return this.running.get(id) ?? this.ended.get(id);
  }

  private isDeleted({ header }: Table): boolean {
    return (
      this.tombstones.size > 0 && tombstoneIdsOf(header).some((id) => id !== null && this.tombstones.has(id))
    );
  }

  /** Observers see a running game abandoned, which ends whatever waits on it. */
  private drop(tombstoneIds: readonly string[]): void {
    for (const id of tombstoneIds) this.tombstones.add(id);
    for (const table of [...this.running.values(), ...this.ended.values()]) {
      if (!this.isDeleted(table)) continue;
      const { id } = table.header;
      this.ended.delete(id);
      if (this.running.delete(id)) {
        this.index(table, 'delete');
        for (const observer of this.observers)
          observer({ ...table, status: 'ABANDONED', awaited: null, deadline: null }, table);
      }
      this.bus.emit(gameTopic(id));
    }
  }

  private index(table: Table, change: 'add' | 'delete'): void {
    const { id, roundId } = table.header;
    for (const personId of peopleOf(table)) this.idsByPerson[change](personId, id);
    if (roundId) this.idsByRound[change](roundId, id);
  }

  private async load(ids: readonly string[]): Promise<(Table | null)[]> {
    const stored = await this.reader.load([...new Set(ids)]);
    const found = new Map(
      stored.filter((table) => !this.isDeleted(table)).map((table) => [table.header.id, table]),
    );
    for (const [id, table] of found) {
      // An old game that is merely being read is no news.
      if (table.status === 'RUNNING' || this.running.has(id)) this.put(table);
      else this.ended.set(id, table);
    }
    return ids.map((id) => this.cached(id) ?? found.get(id) ?? null);
  }

  private async rereadHeaders(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.ended.delete(id);
    for (const { header } of await this.reader.load(ids.filter((id) => this.running.has(id)))) {
      // In place, since a command under way carries the same header into the next version.
      Object.assign(this.cached(header.id)?.header ?? {}, header);
    }
  }

  private hearOf(keys: readonly string[]): Promise<void> {
    const behind = keys.flatMap((key) => {
      const [id = '', version] = key.split(':');
      return Number(version) > (this.cached(id)?.version ?? 0) ? id : [];
    });
    return this.refresh(behind);
  }
}
