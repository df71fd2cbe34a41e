import type { ExecutionResult } from 'graphql';
import type { Log } from '../platform/log.ts';
import type { Awaitable } from '../platform/structures/awaitable.ts';
import { failure, presented } from './errors.ts';
import type { FramePacer } from './limits/frame-pacer.ts';

type Step = IteratorResult<ExecutionResult, undefined>;

/** A subscription's answers, one for each event. A failure is its last frame. */
export class Frames implements AsyncIterableIterator<ExecutionResult> {
  private readonly listeners: (() => unknown)[] = [];
  private hasEnded = false;
  private sent: ExecutionResult | null = null;

  constructor(
    private readonly events: AsyncIterator<unknown>,
    private readonly pacer: FramePacer,
    private readonly answer: (event: unknown) => Awaitable<ExecutionResult>,
    private readonly log: Log,
  ) {}

  onEnd(listener: () => unknown): this {
    this.listeners.push(listener);
    return this;
  }

  async next(): Promise<Step> {
    this.pacer.taken();
    // graphql-ws holds on to a frame until the next one, and the collector would copy a whole class's again and again.
    if (this.sent) this.sent.data = null;
    try {
      const event = await this.events.next();
      if (!event.done) await this.pacer.begin();
      if (event.done || this.hasEnded) return await this.return();
      return { done: false, value: (this.sent = presented(await this.answer(event.value), this.log)) };
    } catch (error) {
      await this.return();
      return { done: false, value: presented(failure(error), this.log) };
    } finally {
      this.pacer.end();
    }
  }

  async return(): Promise<Step> {
    this.hasEnded = true;
    this.pacer.close();
    for (const listener of this.listeners.splice(0)) listener();
    await this.events.return?.();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
