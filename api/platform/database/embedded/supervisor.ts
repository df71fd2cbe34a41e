import { setTimeout as sleep } from 'node:timers/promises';
import type { DatabaseDown } from '../errors.ts';
import type { Log } from '../../log.ts';
import { Engine } from './engine.ts';

const RETRY_MS = 2000;

/** Keeps an engine running: PGlite does not survive a failed write, but a new one recovers from its log. */
export class Supervisor {
  /** Rejects while the database cannot be opened. */
  engine: Promise<Engine>;
  /** Whoever holds a connection to the engine that has just ended. */
  readonly onEnded = new Set<(reason: DatabaseDown) => void>();
  private closed = false;

  constructor(
    private readonly directory: string,
    private readonly log: Log,
  ) {
    this.engine = this.open();
  }

  /** Replaces the engine whenever it fails or stalls, until closed. */
  async supervise(stallMs: number, onReplaced: () => void): Promise<void> {
    for (let engine = await this.engine.catch(() => null); !this.closed;) {
      if (engine) {
        engine.endIfStalledFor(stallMs);
        const err = await engine.ended;
        if (!this.closed) this.log.error({ err }, 'The embedded database failed');
      } else {
        await sleep(RETRY_MS, null, { ref: false });
      }
      if (this.closed) return;
      this.engine = this.open();
      engine = await this.engine.catch((err) => {
        this.log.error({ err }, 'The embedded database cannot be opened yet');
        return null;
      });
      if (engine && !this.closed) onReplaced();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.engine.catch(() => null))?.close();
  }

  private async open(): Promise<Engine> {
    const engine = new Engine(this.directory);
    await engine.ready;
    void engine.ended.then((reason) => {
      for (const listener of this.onEnded) listener(reason);
    });
    return engine;
  }
}
