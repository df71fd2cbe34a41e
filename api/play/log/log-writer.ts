import type { Database } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type Append, appendStatement } from './append.ts';
import { GAMES_CHANGED, noticeOf } from './notices.ts';

const MAX_BATCH = 500;

interface Waiting extends Append {
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

const lockOrder = ({ table, requestKey }: Append) => requestKey ?? table.header.id;

/** Group commit: entries that arrive while one statement is being written share the next. */
export class LogWriter {
  private readonly waiting: Waiting[] = [];
  private writing: Promise<void> | null = null;

  constructor(private readonly database: Database) {}

  /** True once the entry is durable. False if that version, or that request key, was taken first. */
  append({ table, entry, hadAlarm, requestKey }: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ table, entry, hadAlarm, requestKey, resolve, reject });
      this.writing ??= this.writeAll();
    });
  }

  async idle(): Promise<void> {
    await this.writing;
  }

  private async writeAll(): Promise<void> {
    while (this.waiting.length > 0) {
      // Lets the sockets that are ready be read first, so that their commands join this batch.
      await new Promise((resolve) => setImmediate(resolve));
      await this.write(this.waiting.splice(0, MAX_BATCH));
    }
    this.writing = null;
  }

  private async write(batch: Waiting[]): Promise<void> {
    try {
      const stored = await this.store(batch);
      for (const append of batch) append.resolve(stored.has(append.table.header.id));
    } catch (error) {
      if (error instanceof Refusal || batch.length === 1) for (const append of batch) append.reject(error);
      // One bad row must not fail its neighbours.
      else for (const append of batch) await this.write([append]);
    }
  }

  private async store(batch: Append[]): Promise<Set<string>> {
    const { relay } = this.database.bus;
    // Processes that take their rows in the same order cannot deadlock.
    if (relay) batch.sort((a, b) => (lockOrder(a) < lockOrder(b) ? -1 : 1));
    const notices = relay?.encode(
      GAMES_CHANGED,
      batch.map(({ table }) => noticeOf(table)),
    );
    const { sql, values, name } = appendStatement(batch, notices);
    const [row] = await this.database.query<{ stored: string[] | null }>(sql, values, name);
    return new Set(row?.stored);
  }
}
