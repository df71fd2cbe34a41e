import type { ExecutionResult } from 'graphql';
import type { Awaitable } from '../platform/structures/awaitable.ts';
import { failure } from './errors.ts';
import type { FramePacer } from './limits/frame-pacer.ts';

type Step = IteratorResult<ExecutionResult, undefined>;

/** A subscription's answers, one for each event. A failure is its last frame. */
export class Frames implements AsyncIterableIterator<ExecutionResult> {
  private readonly listeners: (() => unknown)[] = [];
  private hasEnded = false;

  constructor(
    private readonly events: AsyncIterator<unknown>,
    private readonly pacer: FramePacer,
    private readonly answer: (event: unknown) => Awaitable<ExecutionResult>,
  ) {}

  onEnd(listener: () => unknown): this {
    this.listeners.push(listener);
    return this;
  }

  async next(): Promise<Step> {
    this.pacer.taken();
    try {
      const event = await this.events.next();
      if (!event.done) await this.pacer.begin();
      if (event.done || this.hasEnded) return await this.return();
      return { done: false, value: await this.answer(event.value) };
    } catch (error) {
      await this.return();
      return { done: false, value: failure(error) };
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
