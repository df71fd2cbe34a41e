import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { type Bus, RESYNC } from '../../platform/bus.ts';
import { isId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import { type Awaitable, whenReady } from '../../platform/structures/awaitable.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import { personTopic } from '../../roster/people/directory.ts';
import type { PlayClock } from '../clocks/play-clock.ts';
import { AUDIENCES_A_QUERY, Following } from '../log/following.ts';
import type { LogReader } from '../log/log-reader.ts';
import { audiencesOf, GAMES_CHANGED, parseNotice } from '../log/notices.ts';
import { RunningGames } from '../log/running-games.ts';
import { GAMES_DELETED, tombstoneIdsOf } from '../log/tombstones.ts';
import { SEATS_RENAMED } from '../seat-names.ts';
import { hasAlarm, type Table } from './table.ts';

const ENDED_GAMES_KEPT = 1500;

/**
 * Told of every commit that this process makes (`isOwn`), and of others' in the games that it follows. Versions may
 * be skipped or told twice. `before` is undefined for a game that was not in memory, whether new or merely loaded.
 */
export type Observer = (table: Table, before: Table | undefined, isOwn: boolean) => void;

/** Keys are the ids of games that have been moved into a course. */
export const GAMES_MOVED = 'games-moved';
/** In this process: keys are the ids of running games that have left memory. */
export const GAMES_EVICTED = 'games-evicted';
/** In this process: keys are the audiences of a game that ended elsewhere while it was not in memory. */
export const ENDED_UNSEEN = 'ended-unseen';
/** In this process: memory has caught up with the log, after a time in which commits may have been missed. */
export const TABLES_RELOADED = 'tables-reloaded';

export const gameTopic = (id: string): string => `game:${id}`;

/**
 * The games that this process has in memory, as committed. One that is followed (watched, pinned, or in a followed
 * audience) is kept up to date. Any other is evicted when it has lain idle, or as soon as it changes elsewhere.
 */
export class Tables {
  private readonly running = new RunningGames();
  private readonly ended = new LRUCache<string, Table>({ max: ENDED_GAMES_KEPT });
  private readonly following = new Following((audiences) => this.loadGamesOf(audiences));
  private readonly tombstones = new Set<string>();
  /** By game id: versions that the log may hold without anyone here having been told. */
  private readonly doubted = new Map<string, number>();
  private readonly observers: Observer[] = [];
  private readonly loader = new DataLoader((ids: readonly string[]) => this.load(ids), { cache: false });
  private readonly schedule: Schedule;
  private readonly bus: Bus;
  /** Counted, so that a read which one overtook is repeated. */
  private headerChanges = 0;

  constructor(
    { database, clock, log }: Platform,
    private readonly reader: LogReader,
    private readonly playClock: PlayClock,
  ) {
    this.schedule = new Schedule(clock, log);
    this.bus = database.bus;
    this.bus.on(GAMES_CHANGED, (keys) => this.hearOf(keys));
    this.bus.on(SEATS_RENAMED, (ids) => this.rereadHeaders(ids));
    this.bus.on(GAMES_MOVED, (ids) => this.rereadHeaders(ids));
    this.bus.on(GAMES_DELETED, (ids) => this.drop(ids));
    this.bus.on(RESYNC, () => {
      this.ended.clear();
      return this.reload().catch(() => this.schedule.set('reload', 0, () => this.reload()));
    });
  }

  observe(observer: Observer): void {
    this.observers.push(observer);
  }

  get(id: string): Awaitable<Table | null> {
    return this.running.use(id) ?? this.ended.get(id) ?? (isId(id) ? this.loader.load(id) : null);
  }

  async getMany(ids: readonly string[]): Promise<Table[]> {
    return (await Promise.all(ids.map(async (id) => this.get(id)))).filter((table) => table !== null);
  }

  /** All the audience's running games. They stay in memory while it is watched, and a little after each call. */
  follow(audience: string, isWatched: () => boolean): Awaitable<Table[]> {
    return whenReady(this.following.follow(audience, isWatched), () => this.running.of(audience));
  }

  unfollow(audience: string): void {
    this.following.unfollow(audience);
  }

  /** Those that the person plays in or supervises. Never call it inside a transaction. */
  runningOf(personId: string): Awaitable<Table[]> {
    return this.follow(personId, () => this.bus.hasListeners(personTopic(personId)));
  }

  async runningOwnedBy(personId: string): Promise<Table[]> {
    const running = await this.runningOf(personId);
    return running.filter(({ seats }) => seats.some(({ ownerId }) => ownerId === personId));
  }

  /** The audience's running games that are in memory: all of them while it is followed. */
  inMemory(audience: string): Table[] {
    return this.running.of(audience);
  }

  /** For a round of a lesson that is in memory, and so followed. */
  runningInRound(roundId: string): Table[] {
    return this.inMemory(roundId);
  }

  /** Those that are in memory. */
  runningAmong(ids: Iterable<string>): Table[] {
    return this.running.among(ids);
  }

  /** Follows the games while `work` reads or writes them, so that no commit elsewhere goes unheard meanwhile. */
  pinning<Result>(ids: readonly string[], work: () => Promise<Result>): Promise<Result> {
    return this.running.pinning(ids, work);
  }

  /** Takes in a committed table and tells everyone who listens. An older version is ignored. */
  put(table: Table, isOwn = false): void {
    const { id } = table.header;
    const known = this.versionOf(id);
    // A read can overtake the answer to this process's own commit, which observers must still know as its own.
    if (table.version < known || (table.version === known && !isOwn) || this.isDeleted(table)) return;
    const before = this.running.get(id);
    if (table.status === 'RUNNING') this.running.set(table);
    else {
      this.running.delete(id);
      this.ended.set(id, table);
    }
    this.tell(table, before, isOwn);
  }

  /** Reads what the log holds beyond the versions in memory. */
  refresh(ids: readonly string[]): Promise<void> {
    return this.pinning(ids, async () => {
      const unknown = ids.filter((id) => this.versionOf(id) === 0);
      const found = await Promise.all([this.reader.catchUp(this.running.among(ids)), this.read(unknown)]);
      for (const table of found.flat()) if (!this.retellEnd(table.header.id)) this.put(table);
    });
  }

  async reload(): Promise<void> {
    this.headerChanges++;
    this.drop(await this.reader.tombstoneIds());
    await this.refresh(this.running.heldOrPinnedIds());
    for (const audiences of chunksOf(this.following.all(), AUDIENCES_A_QUERY))
      await this.loadGamesOf(audiences);
    await Promise.all(this.bus.emit(TABLES_RELOADED));
  }

  /** For a commit that failed but may have been stored, or one that could not be read. Keeps trying until it knows. */
  doubt(id: string, version: number): void {
    this.doubted.set(id, Math.min(version, this.doubted.get(id) ?? version));
    if (!this.schedule.has('doubts')) this.schedule.set('doubts', 0, () => this.settleDoubts());
  }

  /** Evicts the games that nobody follows or has used since the last sweep, but for those that a timer waits for. */
  sweep(): void {
    this.following.sweep();
    const idle = this.running.takeUnused().filter((table) => !hasAlarm(table));
    this.evict(idle.map(({ header }) => header.id).filter((id) => !this.isFollowed(id)));
  }

  stop(): void {
    this.schedule.stop();
  }

  private versionOf(id: string): number {
    return (this.running.get(id) ?? this.ended.peek(id))?.version ?? 0;
  }

  private tell(table: Table, before: Table | undefined, isOwn: boolean): void {
    for (const observer of this.observers) observer(table, before, isOwn);
    // Whoever watches a game that was not in memory is still waiting to read it.
    if (before) this.bus.emit(gameTopic(table.header.id));
  }

  /** For news of a game that is known to have ended: whoever read it first may have taken it for an old one. */
  private retellEnd(id: string): boolean {
    const table = this.ended.peek(id);
    if (table) this.tell(table, undefined, false);
    return table !== undefined;
  }

  private isFollowed(id: string, audiences: readonly string[] = []): boolean {
    if (this.running.isPinned(id) || this.bus.hasListeners(gameTopic(id))) return true;
    const held = this.running.get(id);
    return this.following.hasAny(held ? audiencesOf(held) : audiences);
  }

  private evict(ids: readonly string[]): void {
    for (const id of ids) this.running.delete(id);
    if (ids.length > 0) this.bus.emit(GAMES_EVICTED, ids);
  }

  private hearOf(keys: readonly string[]): Promise<void> | undefined {
    const behind = new Map<string, number>();
    for (const { id, version, audiences } of keys.map(parseNotice)) {
      if (this.retellEnd(id) || version <= this.versionOf(id)) continue;
      if (this.isFollowed(id, audiences)) behind.set(id, version);
      else if (this.running.get(id)) this.evict([id]);
      if (version > 1 && audiences.length > 0 && !this.running.get(id))
        this.bus.emit(ENDED_UNSEEN, audiences);
    }
    if (behind.size === 0) return;
    return this.refresh([...behind.keys()]).catch(() =>
      behind.forEach((version, id) => this.doubt(id, version)),
    );
  }

  /** What should have followed from a missed commit is made up for as after a crash, in every process. */
  private async settleDoubts(): Promise<void> {
    const doubted = [...this.doubted];
    this.doubted.clear();
    try {
      await this.refresh(doubted.map(([id]) => id));
    } catch (error) {
      for (const [id, version] of doubted) this.doubted.set(id, version);
      throw error;
    }
    if (doubted.some(([id, version]) => this.versionOf(id) >= version)) await this.bus.publish(RESYNC);
  }

  private isDeleted({ header }: Table): boolean {
    return (
      this.tombstones.size > 0 && tombstoneIdsOf(header).some((id) => id !== null && this.tombstones.has(id))
    );
  }

  /** Observers see a running game abandoned, which ends whatever waits on it. */
  private drop(tombstoneIds: readonly string[]): void {
    for (const id of tombstoneIds) this.tombstones.add(id);
    for (const table of [...this.running.all(), ...this.ended.values()]) {
      if (!this.isDeleted(table)) continue;
      const { id } = table.header;
      if (this.ended.delete(id)) this.bus.emit(gameTopic(id));
      else {
        this.running.delete(id);
        this.tell({ ...table, status: 'ABANDONED', awaited: null, deadline: null }, table, false);
      }
    }
  }

  private async read(ids: readonly string[]): Promise<Table[]> {
    const { headerChanges } = this;
    const tables = await this.reader.load(ids);
    // Play time stands still in a process that holds no game with a clock. If it stays so, commands are refused.
    if (tables.some(({ status, turnSeconds }) => status === 'RUNNING' && turnSeconds !== null))
      await this.playClock.wake().catch(() => {});
    return headerChanges === this.headerChanges ? tables : this.read(ids);
  }

  private load(ids: readonly string[]): Promise<(Table | null)[]> {
    return this.pinning(ids, async () => {
      const stored = (await this.read([...new Set(ids)])).filter((table) => !this.isDeleted(table));
      const found = new Map(stored.map((table) => [table.header.id, table]));
      for (const [id, table] of found) {
        // An old game that is merely being read is no news.
        if (table.status === 'RUNNING' || this.running.get(id)) this.put(table);
        else this.ended.set(id, table);
      }
      return ids.map((id) => this.running.use(id) ?? this.ended.get(id) ?? found.get(id) ?? null);
    });
  }

  private async loadGamesOf(audiences: readonly string[]): Promise<void> {
    await this.refresh((await this.reader.runningIdsOf(audiences)).filter((id) => this.versionOf(id) === 0));
  }

  private async rereadHeaders(ids: readonly string[]): Promise<void> {
    this.headerChanges++;
    for (const id of ids) this.ended.delete(id);
    for (const { header } of await this.reader.load(ids.filter((id) => this.running.get(id)))) {
      // In place, since a command under way carries the same header into the next version.
      Object.assign((this.running.get(header.id) ?? this.ended.get(header.id))?.header ?? {}, header);
    }
  }
}
