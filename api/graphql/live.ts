import type { Awaitable } from '../platform/structures/awaitable.ts';
import { RESYNC } from '../platform/bus.ts';
import { refusalIn } from '../platform/database/errors.ts';
import { Refusal } from '../platform/refusal.ts';
import { personTopic } from '../roster/people/directory.ts';
import type { Viewer } from '../roster/sign-in/sessions.ts';
import { type Context, viewerOf } from './context.ts';

const RETRY_MS = 1000;
const DONE = { done: true, value: undefined } as const;

export interface LiveQuery<Value> {
  /** For a subscriber who is not signed in: whose rights it reads by. Asked before every frame, and null ends it. */
  onBehalfOf?(): Promise<Viewer | null>;
  /** What wakes it. Asked again when the viewer changes. */
  topics(viewer: Viewer): readonly string[];
  /** A message on those topics that is about this key alone does not wake it. */
  exceptKey?: string | null;
  /** Authorises and reads, before every frame. Null ends the subscription, or refuses it at the start. */
  read(viewer: Viewer): Awaitable<Value | null>;
  /** What a first read of null is refused with. */
  refusal?(): Refusal;
  /** Spares the subscriber a frame that would say nothing new. */
  same?(sent: Value, next: Value): boolean;
  /** The least time between frames, which may depend on the last one. */
  throttleMs?: number | ((sent: Value) => number);
}

const UNTHROTTLED_ITEMS = 5;
const MS_AN_ITEM = 4;

/** A list is sent whole at every change, and a whole class's changes at every moment. */
export const listThrottleMs = ({ length }: readonly unknown[]): number =>
  length > UNTHROTTLED_ITEMS ? length * MS_AN_ITEM : 0;

/**
 * A subscription as a query that is read again when something changes. It queues nothing: a slow
 * client gets the latest state when it is ready. Not a generator, which could not be ended while it waits.
 */
class Live<Value> implements AsyncIterableIterator<Value> {
  private topics: readonly string[] = [];
  private listeningFor: Viewer | null = null;
  private changed = false;
  private ended = false;
  private resume: (() => void) | null = null;
  private unsent: Value | null = null;
  private sent: Value | null = null;

  constructor(
    private readonly context: Context,
    private readonly query: LiveQuery<Value>,
  ) {}

  async open(): Promise<this> {
    try {
      const viewer = this.query.onBehalfOf ? await this.query.onBehalfOf() : viewerOf(this.context);
      this.unsent = viewer && (await this.readAs(viewer));
      if (this.unsent === null)
        throw this.query.refusal?.() ?? new Refusal('NOT_FOUND', 'There is no such thing.');
      // The session may have ended before the listening began.
      this.changed ||= this.currentViewer() !== viewer;
      return this;
    } catch (error) {
      this.end();
      throw error;
    }
  }

  async next(): Promise<IteratorResult<Value>> {
    while (this.unsent === null && !this.ended) {
      this.context.frameTurn?.end();
      const { throttleMs } = this.query;
      const ms = typeof throttleMs === 'function' ? this.sent && throttleMs(this.sent) : throttleMs;
      if (ms) await this.pause(ms);
      if (!this.changed && !this.ended) await new Promise<void>((resolve) => (this.resume = resolve));
      if (ms) await this.context.frameTurn?.letMovesPass();
      if (!this.ended) await this.context.frameTurn?.begin();
      if (!this.ended) await this.readAgain();
    }
    if (this.ended || this.unsent === null) return DONE;
    this.sent = this.unsent;
    this.unsent = null;
    return { done: false, value: this.sent };
  }

  return(): Promise<IteratorResult<Value>> {
    this.end();
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private currentViewer(): Awaitable<Viewer | null> {
    return (
      this.query.onBehalfOf?.() ?? this.context.services.roster.sessions.viewerOf(this.context.tokenHash)
    );
  }

  private async readAgain(): Promise<void> {
    this.changed = false;
    try {
      const viewer = await this.currentViewer();
      const value = viewer && !this.ended ? await this.readAs(viewer) : null;
      if (value === null) return this.end();
      const seenBySame = !!this.query.onBehalfOf || viewer === this.context.viewer;
      if (!this.query.onBehalfOf) this.context.viewer = viewer;
      if (!seenBySame || this.sent === null || !this.query.same?.(this.sent, value)) this.unsent = value;
    } catch (error) {
      const refusal = refusalIn(error);
      if (refusal?.code !== 'UNAVAILABLE') {
        this.end();
        if (refusal) return;
        throw error;
      }
      this.changed = true;
      this.context.frameTurn?.end();
      await this.pause(RETRY_MS);
    }
  }

  /** Listens before it reads, so that no change falls between the two. */
  private readAs(viewer: Viewer): Awaitable<Value | null> {
    if (viewer !== this.listeningFor) {
      this.listenTo([RESYNC, personTopic(viewer.id)].concat(this.query.topics(viewer)));
      this.listeningFor = viewer;
    }
    return this.query.read(viewer);
  }

  // Real time, since this paces a connection and decides nothing.
  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, ms).unref());
  }

  private wake(): void {
    this.changed = true;
    this.resume?.();
    this.resume = null;
  }

  private readonly hear = (keys: readonly string[]): void => {
    if (keys.length !== 1 || keys[0] !== this.query.exceptKey) this.wake();
  };

  private listenTo(topics: readonly string[]): void {
    const { bus } = this.context.services.database;
    for (const topic of this.topics) bus.off(topic, this.hear);
    for (const topic of (this.topics = topics)) bus.on(topic, this.hear);
  }

  private end(): void {
    this.ended = true;
    this.listenTo([]);
    this.wake();
  }
}

export const live = <Value>(context: Context, query: LiveQuery<Value>): Promise<AsyncIterable<Value>> =>
  new Live(context, query).open();
