import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { CHANNEL } from '../../bus.ts';
import { DatabaseDown } from '../errors.ts';
import type { Log } from '../../log.ts';
import { configureSession } from './session.ts';

const RETRY_MS = 250;
/** A connection that takes this long to answer is taken for dead. */
const ANSWER_MS = 5000;

/** Servers know each other by it, so the operator's application_name does not replace it. */
export const LISTENER_NAME = 'facedown listener';

interface Handlers {
  onPayload(payload: string): void;
  onReconnected(): void;
}

/** The LISTEN connection, which comes back by itself. */
export class Listener {
  private client: pg.Client | null = null;
  private closed = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly handlers: Handlers,
    private readonly log: Log,
  ) {}

  async connect(): Promise<void> {
    const client = new pg.Client({ ...this.config, query_timeout: ANSWER_MS });
    client.on('error', (error) => this.lose(client, error));
    client.on('notification', ({ payload }) => this.handlers.onPayload(payload ?? ''));
    try {
      await client.connect();
      await configureSession(client, { application_name: LISTENER_NAME });
      await client.query(`LISTEN ${CHANNEL}`);
      if (!this.closed) this.client = client;
    } finally {
      if (this.client !== client) client.connection.stream.destroy();
    }
  }

  /** PostgreSQL sends every notification that was committed before the query ahead of its answer. */
  async query<Row>(sql: string, values?: unknown[]): Promise<Row[]> {
    const { client } = this;
    if (!client) throw new DatabaseDown('The LISTEN connection is down');
    try {
      return (await client.query(sql, values)).rows;
    } catch (error) {
      this.lose(client, error);
      throw error;
    }
  }

  async close(): Promise<void> {
    const { client } = this;
    this.closed = true;
    this.client = null;
    await client?.end();
  }

  private lose(client: pg.Client, err: unknown): void {
    if (this.client !== client) return;
    this.client = null;
    client.connection.stream.destroy();
    this.log.warn({ err }, 'Lost the connection to PostgreSQL');
    void this.reconnect();
  }

  private async reconnect(): Promise<void> {
    while (!this.client && !this.closed) await this.connect().catch(() => sleep(RETRY_MS));
    if (this.closed) return;
    this.log.info('Connected to PostgreSQL again');
    this.handlers.onReconnected();
  }
}
