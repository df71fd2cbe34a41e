import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ExecutionResult } from 'graphql';
import { CloseCode } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Client, Context } from '../../graphql/context.ts';
import type { Cancel } from '../../platform/clock.ts';
import type { Quota } from '../../platform/limits/quota.ts';
import { sha256 } from '../../platform/secrets.ts';
import { personTopic } from '../../roster/people/directory.ts';
import type { Services } from '../../services.ts';
import { bearerToken, clientOf, cookieToken } from '../credentials.ts';
import type { Frames } from './frames.ts';
import { MessageMeter } from './message-meter.ts';

/** Beyond this, a subscription waits for the client to read before it makes its next frame. */
const MAX_UNSENT_BYTES = 64 * 1024;
/** Beyond this, the client keeps asking and has stopped reading. */
const ABANDON_AT_BYTES = 64 * 1024 * 1024;

const hashOf = (token: string | null) => (token === null ? null : sha256(token));

/** One WebSocket, and the session that it lives and dies with. */
export class Connection {
  /** Whether the client has been heard from since the last ping. */
  alive = true;
  private readonly client: Client;
  private readonly stream: Duplex;
  private tokenHash: string | null;
  private usesBearer: boolean;
  private readonly meter: MessageMeter;
  /** What to undo when the socket closes. */
  private readonly held = new Set<Cancel>();
  private corked = false;
  private unanswered = 0;
  private signedOut = false;

  constructor(
    readonly socket: WebSocket,
    request: IncomingMessage,
    private readonly services: Services,
  ) {
    const bearer = bearerToken(request.headers.authorization);
    this.client = clientOf(request, services);
    this.stream = request.socket;
    this.meter = new MessageMeter(socket, this.stream);
    this.usesBearer = bearer !== null;
    this.tokenHash = hashOf(bearer ?? cookieToken(request, services));
  }

  /** False for a bearer token that is no good. A stale cookie leaves the socket signed out. */
  async signIn(
    parameters: Record<string, unknown> | undefined,
    quotas: { signedIn: Quota; signedOut: Quota },
  ): Promise<boolean> {
    const bearer = bearerToken(parameters?.authorization ?? parameters?.Authorization);
    if (bearer !== null) [this.usesBearer, this.tokenHash] = [true, sha256(bearer)];

    const { database, roster } = this.services;
    await database.bus.caughtUp();
    const viewer = await roster.sessions.viewerOf(this.tokenHash);
    if (!this.isOpen()) return false;
    this.meter.allowFor(viewer);
    this.held.add(viewer ? quotas.signedIn.hold(viewer.id) : quotas.signedOut.hold(this.client.address));
    if (viewer) this.held.add(this.services.lessons.presence.enter(viewer.id));
    if (viewer) this.held.add(database.bus.on(personTopic(viewer.id), () => void this.checkSession()));
    else this.tokenHash = null;
    return viewer !== null || !this.usesBearer;
  }

  newContext(): Context {
    return { services: this.services, client: this.client, tokenHash: this.tokenHash, viewer: null };
  }

  /** Closes the socket if its session has ended. Operations check for themselves, so a failure here can wait. */
  async checkSession(): Promise<void> {
    if (this.tokenHash === null || this.held.size === 0) return;
    try {
      const viewer = await this.services.roster.sessions.viewerOf(this.tokenHash);
      this.meter.allowFor(viewer);
      this.signedOut = viewer === null;
      this.closeIfSignedOut();
    } catch {
      // The next ping checks again.
    }
  }

  /** Keeps the socket open until the answer is sent, even if the operation was a sign-out. */
  async answering<Result>(work: Promise<Result>): Promise<Result> {
    this.unanswered++;
    try {
      return await work;
    } finally {
      this.unanswered--;
      this.closeIfSignedOut();
    }
  }

  /** Ends the subscription with the socket. graphql-ws loses track of one whose id the client used before. */
  async streaming(opening: Promise<Frames | ExecutionResult>): Promise<Frames | ExecutionResult> {
    const frames = await opening;
    if (!(Symbol.asyncIterator in frames)) return frames;
    const end = () => void frames.return();
    if (this.isOpen()) this.held.add(end);
    else end();
    frames.onEnd(() => this.held.delete(end));
    return frames;
  }

  onMessage(handle: (text: string) => void): void {
    this.socket.on('message', (data: Buffer) => this.isOpen() && handle(data.toString()));
  }

  send(data: string): void | Promise<void> {
    const { socket } = this;
    if (!this.isOpen()) return;
    if (socket.bufferedAmount > ABANDON_AT_BYTES) return socket.terminate();
    this.cork();
    if (socket.bufferedAmount < MAX_UNSENT_BYTES) return socket.send(data);
    return new Promise((resolve) => socket.send(data, () => resolve()));
  }

  closed(): void {
    for (const undo of this.held) undo();
    this.held.clear();
  }

  private isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** A move's answer, its completion and its frame leave in one system call. */
  private cork(): void {
    if (this.corked) return;
    this.corked = true;
    this.stream.cork();
    process.nextTick(() => {
      this.corked = false;
      this.stream.uncork();
    });
  }

  private closeIfSignedOut(): void {
    if (this.signedOut && this.unanswered === 0)
      setImmediate(() => this.socket.close(CloseCode.Forbidden, 'The session has ended'));
  }
}
