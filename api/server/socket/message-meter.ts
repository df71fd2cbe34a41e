import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Viewer } from '../../roster/sign-in/sessions.ts';
import { bytesAllowedTo } from '../http/request-body.ts';

const MESSAGE_TOO_BIG = 1009;
const GRACE_MS = 1000;

/**
 * Closes a socket while a message that is too large for its sender is still arriving. ws has one limit
 * for all, fixed before anyone has signed in, which would let strangers fill the memory.
 */
export class MessageMeter {
  private max = bytesAllowedTo(null);
  private received = 0;

  constructor(
    private readonly socket: WebSocket,
    stream: Duplex,
  ) {
    stream.prependListener('data', ({ length }: Buffer) => this.count(length));
    for (const event of ['message', 'ping', 'pong']) socket.on(event, () => (this.received = 0));
  }

  allowFor(viewer: Viewer | null): void {
    this.max = bytesAllowedTo(viewer);
  }

  private count(bytes: number): void {
    const { socket, max } = this;
    if ((this.received += bytes) <= max || socket.readyState !== socket.OPEN) return;
    socket.close(MESSAGE_TOO_BIG, `The message is larger than ${max} bytes.`);
    setTimeout(() => socket.terminate(), GRACE_MS).unref();
  }
}
