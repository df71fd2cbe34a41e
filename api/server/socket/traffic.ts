import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Cancel } from '../../platform/clock.ts';
import type { Account } from '../limits/account.ts';

/** Beyond this, a subscription waits for the client to read before it makes its next frame. */
const MAX_UNSENT_BYTES = 64 * 1024;
/** Beyond this, the client keeps asking and has stopped reading. */
const ABANDON_AT_BYTES = 64 * 1024 * 1024;
/** What keeping track of an operation takes, besides its message. */
const OPERATION_BYTES = 2048;
const GREETING_BYTES = 4096;
const MAX_UNREAD_PONGS = 100;
/** Every phone sends one every other second, which is more than all else that it sends. */
const PING = Buffer.from('{"type":"ping"}');
const PONG = '{"type":"pong"}';

type Handler = (text: string) => Promise<void>;

/** A socket's messages in both directions, each handled in its owner's turn and counted while the server holds it. */
export class Traffic {
  private received = 0;
  private waiting = 0;
  private corked = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    public account: Account,
  ) {
    // ws answers every ping, whether or not its answers are read.
    let unread = 0;
    socket.on('ping', () => {
      unread = socket.bufferedAmount > 0 ? unread + 1 : 0;
      if (unread > MAX_UNREAD_PONGS) socket.terminate();
    });
  }

  /** `handle` resolves when the message's operation has ended. The socket is not read while messages wait. */
  onMessage(handle: Handler, fail: (error: unknown) => void): void {
    this.socket.on('message', (data: Buffer) => {
      if (!this.isOpen()) return;
      if (PING.equals(data) && this.mayAnswerAtOnce()) return this.socket.send(PONG);
      try {
        // A class shares an address, and no visitor there may leave the others without room to sign in.
        const isGreeting = this.received++ === 0 && data.length <= GREETING_BYTES;
        const release = isGreeting ? () => {} : this.account.hold(data.length + OPERATION_BYTES);
        this.inTurn(data.toString(), handle, release, fail);
      } catch (error) {
        fail(error);
      }
    });
  }

  send(data: string): void | Promise<void> {
    const { socket } = this;
    if (!this.isOpen()) return;
    if (socket.bufferedAmount > ABANDON_AT_BYTES) return socket.terminate();
    this.cork();
    if (socket.bufferedAmount + data.length < MAX_UNSENT_BYTES) return socket.send(data);
    try {
      const release = this.account.hold(data.length + OPERATION_BYTES);
      return new Promise<void>((resolve) => socket.send(data, () => resolve())).then(release);
    } catch {
      socket.terminate();
    }
  }

  private inTurn(text: string, handle: Handler, release: Cancel, fail: (error: unknown) => void): void {
    const { socket } = this;
    this.waiting++;
    this.account.share.run(() => {
      if (--this.waiting === 0 && socket.isPaused) socket.resume();
      if (this.isOpen()) handle(text).catch(fail).then(release);
      else release();
    });
    if (this.waiting > 0) socket.pause();
  }

  private mayAnswerAtOnce(): boolean {
    return this.waiting === 0 && this.socket.bufferedAmount === 0 && this.account.share.mayGoOn();
  }

  private isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** What one turn of the event loop has for a socket leaves in one system call, and beside the other sockets'. */
  private cork(): void {
    if (this.corked) return;
    this.corked = true;
    this.stream.cork();
    setImmediate(() => {
      this.corked = false;
      this.stream.uncork();
    });
  }
}
