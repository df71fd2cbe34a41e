import type { Cancel } from './clock.ts';
import type { Log } from './log.ts';

/** Emitted when messages may have been missed: whoever caches stored facts drops or reloads them. */
export const RESYNC = 'resync';

/** The PostgreSQL channel between server processes. */
export const CHANNEL = 'facedown';

/** Gets ids and versions, never game data. `caughtUp` waits for a promise that it returns. */
export type Listener = (keys: readonly string[]) => void | Promise<unknown>;

/** The road to the other processes that share a database. */
export interface Relay {
  /** Payloads for `pg_notify(CHANNEL, …)`, each within PostgreSQL's size limit. */
  encode(topic: string, keys: readonly string[]): string[];
  send(payloads: string[]): Promise<void>;
  /** Resolves once all that was committed before the call has been delivered and handled here. */
  drain(): Promise<void>;
}

/** Publish and subscribe, within this process and, given a relay, between processes. */
export class Bus {
  relay: Relay | null = null;
  private attending = 0;
  private readonly listeners = new Map<string, Set<Listener>>();

  constructor(private readonly log: Log) {}

  on(topic: string, listener: Listener): Cancel {
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => this.off(topic, listener);
  }

  off(topic: string, listener: Listener): void {
    const listeners = this.listeners.get(topic);
    if (listeners?.delete(listener) && listeners.size === 0) this.listeners.delete(topic);
  }

  hasListeners(topic: string): boolean {
    return this.listeners.has(topic);
  }

  /** Someone waits for what the bus brings, as a subscriber does, until the result is called. */
  attend(): Cancel {
    this.attending++;
    return () => void this.attending--;
  }

  get isAttended(): boolean {
    return this.attending > 0;
  }

  /** Tells this process only. Returns what the listeners have still to finish; none of it rejects. */
  emit(topic: string, keys: readonly string[] = []): Promise<unknown>[] {
    const unfinished: Promise<unknown>[] = [];
    for (const listener of this.listeners.get(topic) ?? []) {
      const report = (err: unknown) => this.log.error({ err, topic }, 'A listener failed');
      try {
        const result = listener(keys);
        if (result) unfinished.push(result.catch(report));
      } catch (error) {
        report(error);
      }
    }
    return unfinished;
  }

  /** Tells every process. Call it after the commit and before the answer. */
  async publish(topic: string, keys: readonly string[] = []): Promise<void> {
    await Promise.all([...this.emit(topic, keys), this.relay?.send(this.relay.encode(topic, keys))]);
  }

  /** After this, caches hold every change that any process has answered for. Undefined when alone. */
  caughtUp(): Promise<void> | undefined {
    return this.relay?.drain();
  }

  get listenerCount(): number {
    return [...this.listeners.values()].reduce((count, listeners) => count + listeners.size, 0);
  }
}
