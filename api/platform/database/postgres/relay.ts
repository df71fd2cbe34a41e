import { randomBytes } from 'node:crypto';
import type pg from 'pg';
import { type Bus, CHANNEL, RESYNC, type Relay } from '../../bus.ts';
import { unavailableRefusal } from '../errors.ts';
import type { Log } from '../../log.ts';
import type { Query } from '../query.ts';
import { LISTENER_NAME, Listener } from './listener.ts';

/** PostgreSQL takes payloads of under 8,000 bytes. */
const PAYLOAD_BYTES = 7900;
const HEARTBEAT_MS = 1000;
/** A process with no subscriber, and no operation for this long, takes its messages in batches. */
const IDLE_AFTER_MS = 5000;
const BATCH_SECONDS = 0.25;

type Message = [origin: string, topic: string, ...keys: string[]];

/** Carries the bus between processes over LISTEN and NOTIFY. */
export class PostgresRelay implements Relay {
  private readonly origin = randomBytes(6).toString('base64url');
  private readonly listener: Listener;
  private readonly unfinished = new Set<Promise<unknown>>();
  private lastTrip: Promise<unknown> = Promise.resolve();
  private nextDrain: Promise<void> | null = null;
  private heartbeat: NodeJS.Timeout | undefined;
  private peers: number[] = [];
  /** A message was lost, so the others' caches may be behind. */
  private owesResync = false;
  private drainedAt = 0;
  private isBatching = false;

  constructor(
    config: pg.ClientConfig,
    private readonly query: Query,
    private readonly bus: Bus,
    log: Log,
  ) {
    const onPayload = (payload: string) => this.receive(payload);
    this.listener = new Listener(config, { onPayload, onReconnected: () => this.deliver(RESYNC) }, log);
  }

  async start(): Promise<void> {
    await this.listener.connect();
    await this.beat();
    this.heartbeat = setTimeout(async () => {
      // The listener reports a failure, and mends it.
      await this.beat().catch(() => {});
      this.heartbeat?.refresh();
    }, HEARTBEAT_MS).unref();
  }

  async close(): Promise<void> {
    clearTimeout(this.heartbeat);
    this.heartbeat = undefined;
    await this.listener.close();
  }

  encode(topic: string, keys: readonly string[]): string[] {
    const head = JSON.stringify([this.origin, topic]).slice(0, -1);
    const payloads: string[] = [];
    let [payload, bytes] = [head, Buffer.byteLength(head)];
    for (const key of keys) {
      const item = `,${JSON.stringify(key)}`;
      if (bytes + Buffer.byteLength(item) > PAYLOAD_BYTES) {
        payloads.push(`${payload}]`);
        [payload, bytes] = [head, Buffer.byteLength(head)];
      }
      payload += item;
      bytes += Buffer.byteLength(item);
    }
    return [...payloads, `${payload}]`];
  }

  async send(payloads: string[]): Promise<void> {
    try {
      await this.query('SELECT pg_notify($1, unnest($2::text[]))', [CHANNEL, payloads], 'notify');
    } catch (error) {
      this.owesResync = true;
      throw error;
    }
  }

  /** A round trip under way may have left too early, so all who call meanwhile share the next. */
  drain(): Promise<void> {
    return (this.nextDrain ??= this.inTurn(() => {
      this.nextDrain = null;
      this.drainedAt = performance.now();
      return this.listener.query(';');
    }).then(
      async () => void (await Promise.all(this.unfinished)),
      (error) => Promise.reject(unavailableRefusal(error)),
    ));
  }

  private inTurn<Result>(trip: () => Promise<Result>): Promise<Result> {
    const result = this.lastTrip.then(trip);
    this.lastTrip = result.catch(() => {});
    return result;
  }

  /** Notices a dead connection, and a peer that has gone, perhaps between a commit and its message. */
  private async beat(): Promise<void> {
    const rows = await this.inTurn(() =>
      this.listener.query<{ pid: number }>(
        `SELECT pid FROM pg_stat_activity
         WHERE application_name = $1 AND datname = current_database() AND pid <> pg_backend_pid()`,
        [LISTENER_NAME],
      ),
    );
    const peers = rows.map(({ pid }) => pid);
    if (this.peers.some((pid) => !peers.includes(pid))) this.deliver(RESYNC);
    this.peers = peers;
    if (!this.owesResync) return;
    this.owesResync = false;
    await this.send(this.encode(RESYNC, []));
  }

  /** Waking up for a message costs far more than reading it, and PostgreSQL holds them back during a statement. */
  private batchIfIdle(): void {
    if (this.isBatching || this.bus.isAttended || performance.now() - this.drainedAt < IDLE_AFTER_MS) return;
    this.isBatching = true;
    void this.inTurn(() => this.listener.query(`SELECT pg_sleep(${BATCH_SECONDS})`))
      .catch(() => {})
      .finally(() => (this.isBatching = false));
  }

  private receive(payload: string): void {
    if (payload.startsWith(`["${this.origin}"`)) return;
    this.batchIfIdle();
    try {
      const [, topic, ...keys]: Message = JSON.parse(payload);
      this.deliver(topic, keys);
    } catch {
      // Anyone with access to the database can notify; what is not ours is not for us.
    }
  }

  private deliver(topic: string, keys: string[] = []): void {
    for (const work of this.bus.emit(topic, keys)) {
      this.unfinished.add(work);
      void work.then(() => this.unfinished.delete(work));
    }
  }
}
