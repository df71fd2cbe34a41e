import { Duplex } from 'node:stream';
import { joinForTransfer } from './bytes.ts';
import type { Engine } from './engine.ts';
import type { Supervisor } from './supervisor.ts';

const TERMINATE = 'X'.charCodeAt(0);

/** Looks like a socket to pg. pg corks a query's messages, so they cross to the worker as one. */
export class Connection extends Duplex {
  private engine: Engine | undefined;
  private readonly fail = (reason: Error) => void this.destroy(reason);
  private readonly receive = (reply: Uint8Array) => {
    if (reply.length > 0) this.push(Buffer.from(reply.buffer, reply.byteOffset, reply.length));
  };

  constructor(private readonly supervisor: Supervisor) {
    super();
  }

  connect(): void {
    this.supervisor.engine.then((engine) => {
      if (this.destroyed) return;
      this.engine = engine;
      this.supervisor.onEnded.add(this.fail);
      this.emit('connect');
    }, this.fail);
  }

  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    const request = joinForTransfer(writes.map(({ chunk }) => chunk));
    if (request.length > 0 && request[0] !== TERMINATE) this.engine?.send(request, this.receive);
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.supervisor.onEnded.delete(this.fail);
    done(error);
  }

  override _read(): void {}
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
}
