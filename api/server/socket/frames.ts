import type { ExecutionResult } from 'graphql';
import type { Awaitable } from '../../platform/structures/awaitable.ts';

type Step = IteratorResult<ExecutionResult, undefined>;

/** A subscription's answers, one for each event. A failure is its last frame. */
export class Frames implements AsyncIterableIterator<ExecutionResult> {
  private readonly listeners: (() => unknown)[] = [];

  constructor(
    private readonly events: AsyncIterator<unknown>,
    private readonly answer: (event: unknown) => Awaitable<ExecutionResult>,
    private readonly failure: (error: unknown) => ExecutionResult,
  ) {}

  onEnd(listener: () => unknown): this {
    this.listeners.push(listener);
    return this;
  }

  async next(): Promise<Step> {
    try {
      const event = await this.events.next();
      return event.done ? await this.return() : { done: false, value: await this.answer(event.value) };
    } catch (error) {
      await this.return();
      return { done: false, value: this.failure(error) };
    }
  }

  async return(): Promise<Step> {
    for (const listener of this.listeners.splice(0)) listener();
    await this.events.return?.();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
