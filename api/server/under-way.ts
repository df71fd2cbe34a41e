import { Refusal } from '../platform/refusal.ts';

/** Counts the operations that have begun, so that a server can stop without cutting one off. */
export class UnderWay {
  private count = 0;
  private onFinished: (() => void) | null = null;

  /** Call `leave` afterwards, even if this refuses. */
  enter(): void {
    this.count++;
    if (this.onFinished) throw new Refusal('UNAVAILABLE', 'The server is stopping. Try again in a moment.');
  }

  leave(): void {
    if (--this.count === 0) this.onFinished?.();
  }

  finish(): Promise<void> {
    return new Promise((resolve) => {
      this.onFinished = resolve;
      if (this.count === 0) resolve();
    });
  }
}
