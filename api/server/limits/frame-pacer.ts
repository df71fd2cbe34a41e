import type { FrameTurn } from '../../graphql/context.ts';
import type { Cancel, Clock } from '../../platform/clock.ts';
import type { Awaitable } from '../../platform/structures/awaitable.ts';
import { type Account, KIB } from './account.ts';

/** A game's frame is smaller than this, and is never slowed for its own subscription's sake. */
const SMALL_KIB = 4;
/** A frame up to this size fits the system's buffers. */
const BUFFERED_BYTES = 64 * KIB;

let made = 0;

/** Has one subscription's frames wait for their subscriber's turn, and for the bytes of those before to be paid. */
export class FramePacer implements FrameTurn {
  private readonly key = String(made++);
  private hasTurn = false;
  private isClosed = false;
  private stopWaiting: Cancel | null = null;
  private releaseFrame: Cancel | null = null;

  constructor(
    private readonly account: Account,
    private readonly clock: Clock,
  ) {}

  begin(): Awaitable<void> {
    if (this.hasTurn || this.isClosed) return;
    const owedMs = this.owedMs();
    if (owedMs > 0) return this.wait(owedMs).then(() => this.begin());
    const entering = this.account.share.enter();
    if (!entering) return void (this.hasTurn = true);
    return entering.then(() => {
      this.hasTurn = true;
      // The frames that were ahead in line may have used the allowance up.
      if (this.isClosed || this.owedMs() > 0) this.end();
      return this.begin();
    });
  }

  letMovesPass(): Awaitable<void> {
    return this.account.share.letMovesPass();
  }

  end(): void {
    if (this.hasTurn) this.account.share.leave();
    this.hasTurn = false;
  }

  /** Charges for a frame, and holds a large one until `taken`. Throws if too many are unread. */
  made(bytes: number): void {
    const { allowances, key } = this.account;
    allowances?.frames.spend(key, bytes / KIB);
    if (bytes > SMALL_KIB * KIB) allowances?.subscriptions?.spend(this.key, bytes / KIB - SMALL_KIB);
    if (bytes > BUFFERED_BYTES && !this.isClosed) this.releaseFrame = this.account.hold(bytes);
  }

  /** The transport has sent the last frame on. */
  taken(): void {
    this.releaseFrame?.();
    this.releaseFrame = null;
  }

  /** A frame that is being made keeps its turn, or subscribing and leaving at once would be a way round the line. */
  close(): void {
    this.isClosed = true;
    this.taken();
    this.stopWaiting?.();
  }

  private owedMs(): number {
    const { allowances, key } = this.account;
    return allowances
      ? Math.max(allowances.frames.waitFor(key), allowances.subscriptions?.waitFor(this.key) ?? 0)
      : 0;
  }

  private wait(ms: number): Promise<void> {
    return new Promise((resume) => {
      const cancel = this.clock.after(Math.ceil(ms), resume);
      this.stopWaiting = () => {
        cancel();
        resume();
      };
    });
  }
}
