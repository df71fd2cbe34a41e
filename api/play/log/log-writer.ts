import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type Acknowledgement, type Append, appendStatement } from './append.ts';
import { ACKNOWLEDGED, GAMES_CHANGED, noticeOf } from './notices.ts';

const MAX_APPENDS = 500;
const MAX_ACKNOWLEDGEMENTS = 200;
/** A statement costs as much as several of its rows, so the more rows one has, the longer the next waits to fill. */
const SPACING_MS_A_ROW = 3;
const MAX_SPACING_MS = 16;

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

type WaitingAppend = Waiting<Append, boolean>;
type WaitingAcknowledgement = Waiting<Acknowledgement, void>;

const lockOrder = ({ table, requestKey }: Append) => requestKey ?? table.header.id;
const itemsOf = <Item>(waiting: readonly { item: Item }[]) => waiting.map(({ item }) => item);

/** Group commit: entries that arrive while one statement is being written share the next, and so do acknowledgements. */
export class LogWriter {
  private readonly appends: WaitingAppend[] = [];
  private readonly acknowledgements: WaitingAcknowledgement[] = [];
  private writing: Promise<void> | null = null;
  private nextAt = 0;

  constructor(private readonly database: Database) {}

  /** True once the entry is durable. False if that version, or that request key, was taken first. */
  append(item: Append): Promise<boolean> {
    return this.enqueue(this.appends, item);
  }

  /** Resolves once it is durable, and every process has been told. */
  acknowledge(item: Acknowledgement): Promise<void> {
    return this.enqueue(this.acknowledgements, item);
  }

  async idle(): Promise<void> {
    await this.writing;
    // The last batch's callers are told in tasks of their own.
    await letOthersRun();
  }

  private enqueue<Item, Result>(queue: Waiting<Item, Result>[], item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      this.writing ??= this.writeAll();
    });
  }

  private async writeAll(): Promise<void> {
    // Lets the sockets that are ready be read first, so that their commands join the batch.
    await letOthersRun();
    while (this.appends.length + this.acknowledgements.length > 0) {
      const waitMs = this.nextAt - performance.now();
      if (waitMs >= 1) await sleep(waitMs);
      const appends = this.appends.splice(0, MAX_APPENDS);
      this.nextAt = performance.now() + Math.min((appends.length - 1) * SPACING_MS_A_ROW, MAX_SPACING_MS);
      await this.write(appends, this.acknowledgements.splice(0, MAX_ACKNOWLEDGEMENTS));
    }
    this.writing = null;
  }

  private async write(appends: WaitingAppend[], acknowledgements: WaitingAcknowledgement[]): Promise<void> {
    try {
      const stored = await this.store(itemsOf(appends), itemsOf(acknowledgements));
      // Each in a task of its own, so that one move's frames are made and forgotten before the next one's begin.
      for (const { item, resolve } of appends) setImmediate(resolve, stored.has(item.table.header.id));
      for (const { resolve } of acknowledgements) setImmediate(resolve);
    } catch (error) {
      const all = [...appends, ...acknowledgements];
      if (error instanceof Refusal || all.length === 1) return all.forEach(({ reject }) => reject(error));
      // One bad row must not fail its neighbours.
      for (const append of appends) await this.write([append], []);
      for (const acknowledgement of acknowledgements) await this.write([], [acknowledgement]);
    }
  }

  private async store(appends: Append[], acknowledgements: Acknowledgement[]): Promise<Set<string>> {
    const { bus } = this.database;
    const { relay } = bus;
    // Processes that take their rows in the same order cannot deadlock.
    if (relay) appends.sort((a, b) => (lockOrder(a) < lockOrder(b) ? -1 : 1));
    const read = acknowledgements.map(({ userId, gameId }) => `${userId}:${gameId}`);
    const notices = relay && [
      ...(appends.length > 0
        ? relay.encode(
            GAMES_CHANGED,
            appends.map(({ table }) => noticeOf(table)),
          )
        : []),
      ...(read.length > 0 ? relay.encode(ACKNOWLEDGED, read) : []),
    ];
    const { sql, values, name } = appendStatement({ appends, acknowledgements }, notices);
    const [row] = await this.database.query<{ stored: string[] | null }>(sql, values, name);
    if (read.length > 0) bus.emit(ACKNOWLEDGED, read);
    return new Set(row?.stored);
  }
}
