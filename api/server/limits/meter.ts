import type { ExecutionResult, GraphQLFieldResolver, GraphQLResolveInfo } from 'graphql';
import type { Share } from '../../platform/limits/share.ts';
import type { Load } from '../../platform/limits/workload.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Awaitable } from '../../platform/structures/awaitable.ts';
import type { Account } from './account.ts';
import { bytesOfKey, bytesOfObject } from './answer-size.ts';

/** Few errors are sent, but each is kept with its stack until the answer is complete. */
const ERROR_BYTES = 2048;
/** A list up to this long is not worth interrupting between its items. */
const SHORT_LIST = 4;
/** Reading the clock costs more than most scalars do, so only one in so many asks whether its turn is over. */
const SCALARS_A_CHECK = 16;
/** A call that takes longer makes its field heavy, until one is quick again. */
const SLOW_MS = 25;

/** What is known of a field, from its declaration and from its calls so far. */
export interface MeteredField {
  readonly resolve: GraphQLFieldResolver<unknown, unknown>;
  readonly load: Load;
  readonly isLeaf: boolean;
  readonly isList: boolean;
  /** One value, below the root, that takes no arguments. */
  readonly isPlainScalar: boolean;
  /** Mutations wait for the disk, which says nothing of what they cost. */
  readonly mayTurnHeavy: boolean;
  hasWaited: boolean;
  wasSlow: boolean;
}

const tooLarge = (max: number) =>
  new Refusal(
    'BAD_INPUT',
    `The answer is larger than ${max} bytes: ask for smaller pages with \`first\`. Mutations in it may have run.`,
    { reason: 'TOO_COMPLEX', limit: 'answerBytes', max },
  );

export const connectionClosed = (): Refusal => new Refusal('UNAVAILABLE', 'The connection has closed.');

/** Stops a branch of an answer that nobody awaits any more, without the cost of an error. */
const never = () => new Promise<never>(() => {});

const lengthOf = (value: unknown) => (typeof value === 'string' ? value.length : 0);

/** Makes one answer or frame in its account's turns, and counts its size as it grows. */
export class Meter {
  bytes = 0;
  private errors = 0;
  private scalars = 0;
  private hasEnded = false;
  private refuse: ((refusal: Refusal) => void) | null = null;
  private readonly share: Share;
  private readonly maxBytes: number;

  constructor(
    private readonly account: Account,
    private readonly isUnwanted?: () => boolean,
  ) {
    this.share = account.share;
    this.maxBytes = account.maxAnswerBytes;
  }

  /** Throws a Refusal if the answer grows too large. */
  watch(execute: () => Awaitable<ExecutionResult>): Awaitable<ExecutionResult> {
    const result = execute();
    if (this.hasEnded) throw tooLarge(this.maxBytes);
    if (!(result instanceof Promise)) return result;
    return new Promise<ExecutionResult>((resolve, reject) => {
      this.refuse = reject;
      result.then(resolve, reject);
    }).finally(() => (this.hasEnded = true));
  }

  resolve(field: MeteredField, parent: unknown, args: unknown, context: unknown, info: GraphQLResolveInfo) {
    if (this.hasEnded) return never();
    if (field.isPlainScalar && !field.hasWaited && ++this.scalars % SCALARS_A_CHECK !== 0)
      return this.call(field, parent, args, context, info);
    const mayGoOn = this.share.mayGoOn();
    return mayGoOn && this.hasRoomFor(field)
      ? this.call(field, parent, args, context, info)
      : this.putOff(mayGoOn, field, parent, args, context, info);
  }

  // This and the next two are apart from their callers, which would otherwise set up their closures for every field.
  private putOff(mayGoOn: boolean, ...asked: Parameters<Meter['call']>): Promise<unknown> {
    const [field] = asked;
    return new Promise((resolve) => {
      const call = () => this.isOver() || resolve(this.attempt(...asked));
      const inTurn = (): unknown => {
        if (this.hasRoomFor(field)) return call();
        const load = this.loadOf(field);
        // Counted as another load than it waited for, it would leave room for the whole line behind it.
        return this.share.whenRoomFor(load, () => (this.loadOf(field) === load ? call() : inTurn()));
      };
      if (mayGoOn) inTurn();
      else this.share.later(inTurn);
    });
  }

  /** graphql-js drops a list at an item that throws, and nobody hears the later failures of the items before it. */
  private failLater(error: unknown): Promise<never> {
    return Promise.resolve().then(() => (this.hasEnded ? never() : this.fail(error)));
  }

  private completeLater(
    field: MeteredField,
    value: PromiseLike<unknown>,
    info: GraphQLResolveInfo,
  ): Promise<unknown> {
    field.hasWaited = true;
    const end = this.share.beginCall(this.loadOf(field));
    return Promise.resolve(value).then(
      (ready) => {
        field.wasSlow = end() > SLOW_MS && field.mayTurnHeavy;
        return this.hasEnded ? never() : this.complete(field, ready, info);
      },
      (error: unknown) => {
        end();
        return this.hasEnded ? never() : this.fail(error);
      },
    );
  }

  private isOver(): boolean {
    if (!this.hasEnded && this.isUnwanted?.()) this.giveUp(connectionClosed());
    return this.hasEnded;
  }

  private giveUp(refusal: Refusal): void {
    this.hasEnded = true;
    this.refuse?.(refusal);
  }

  private hasRoomFor(field: MeteredField): boolean {
    return !field.hasWaited || this.share.mayCall(this.loadOf(field));
  }

  private loadOf({ load, wasSlow }: MeteredField): Load {
    return wasSlow && this.account.allowances ? 'heavy' : load;
  }

  /** For the scheduler, whose jobs must not throw. */
  private attempt(...call: Parameters<Meter['call']>): unknown {
    try {
      return this.call(...call);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  private call(
    field: MeteredField,
    parent: unknown,
    args: unknown,
    context: unknown,
    info: GraphQLResolveInfo,
  ): unknown {
    if (!info.path.prev) this.count(bytesOfKey(info.path.key as string));
    let value: unknown;
    try {
      value = field.resolve(parent, args, context, info);
    } catch (error) {
      return info.path.prev ? this.failLater(error) : this.fail(error);
    }
    return isThenable(value) ? this.completeLater(field, value, info) : this.complete(field, value, info);
  }

  /** An object's keys are counted with it, since not all of its fields come through here. */
  private complete(field: MeteredField, value: unknown, info: GraphQLResolveInfo): unknown {
    if (value == null) return value;
    if (!field.isList) {
      this.count(field.isLeaf ? lengthOf(value) : bytesOfObject(info));
      return value;
    }
    const items: unknown[] = Array.isArray(value) ? value : [...(value as Iterable<unknown>)];
    if (field.isLeaf) for (const item of items) this.count(lengthOf(item) + 3);
    else this.count(items.length * bytesOfObject(info));
    return field.isLeaf || items.length <= SHORT_LIST ? items : this.inTurns(items);
  }

  /** Both executors take an item only when they have finished the one before. */
  private *inTurns(items: readonly unknown[]): Generator<unknown> {
    for (const item of items) {
      if (this.hasEnded) yield never();
      else if (this.share.mayGoOn()) yield item;
      else yield new Promise((resolve) => this.share.later(() => this.isOver() || resolve(item)));
    }
  }

  private fail(error: unknown): never {
    this.errors++;
    this.count(0);
    throw error;
  }

  private count(bytes: number): void {
    this.bytes += bytes;
    if (this.hasEnded || this.bytes + this.errors * ERROR_BYTES <= this.maxBytes) return;
    this.giveUp(tooLarge(this.maxBytes));
  }
}

/** Prisma's promises are not the language's own. */
const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof value === 'object' && value !== null && 'then' in value && typeof value.then === 'function';
