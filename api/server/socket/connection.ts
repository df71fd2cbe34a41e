import type { IncomingMessage } from 'node:http';
import { CloseCode } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Client } from '../../graphql/context.ts';
import type { Cancel } from '../../platform/clock.ts';
import type { Quota } from '../../platform/limits/quota.ts';
import { sha256 } from '../../platform/secrets.ts';
import { personTopic } from '../../roster/people/directory.ts';
import type { Services } from '../../services.ts';
import { bearerToken, clientOf, cookieToken, headerToken } from '../credentials.ts';
import type { Accounts } from '../limits/accounts.ts';
import type { MeteredContext } from '../limits/admission.ts';
import type { Frames } from '../frames.ts';
import { MessageMeter } from './message-meter.ts';
import { Traffic } from './traffic.ts';

export type SocketContext = MeteredContext & { readonly connection: Connection };

const PING_MS = 20_000;

const hashOf = (token: string | null) => (token === null ? null : sha256(token));

/** Clients that are signed out often send an empty one. */
const authorizationIn = (parameters: Record<string, unknown> = {}) =>
  Object.entries(parameters).find(([name, value]) => value && name.toLowerCase() === 'authorization')?.[1];

/** One WebSocket, and the session that it lives and dies with. */
export class Connection {
  private hasAnsweredPing = true;
  /** Each has its own, since pinging a whole lecture at once would hold up its moves. */
  private readonly pinging = setInterval(() => this.ping(), PING_MS).unref();
  private readonly client: Client;
  readonly traffic: Traffic;
  private token: string | null;
  private tokenHash: string | null;
  private usesBearer: boolean;
  private readonly meter: MessageMeter;
  /** What to undo when the socket closes. */
  private readonly held = new Set<Cancel>();
  private unanswered = 0;
  private signedOut = false;
  private readonly isGone = () => !this.isOpen();

  constructor(
    readonly socket: WebSocket,
    request: IncomingMessage,
    private readonly services: Services,
    private readonly accounts: Accounts,
  ) {
    const bearer = headerToken(request);
    this.client = clientOf(request, services);
    this.traffic = new Traffic(socket, request.socket, accounts.ofVisitor(this.client.address, 'greetings'));
    this.meter = new MessageMeter(socket, request.socket);
    this.usesBearer = bearer !== null;
    this.token = bearer ?? cookieToken(request, services);
    this.tokenHash = hashOf(this.token);
    socket.on('pong', () => (this.hasAnsweredPing = true));
  }

  /** False for a bearer token that is no good. A stale cookie leaves the socket signed out. */
  async signIn(
    parameters: Record<string, unknown> | undefined,
    quotas: { signedIn: Quota; signedOut: Quota },
  ): Promise<boolean> {
    const authorization = authorizationIn(parameters);
    const bearer = bearerToken(authorization);
    if (authorization && bearer === null) {
      this.socket.close(CloseCode.Forbidden, 'authorization must be "Bearer " and the token');
      return false;
    }
    if (bearer !== null) [this.usesBearer, this.token, this.tokenHash] = [true, bearer, sha256(bearer)];

    const { database, roster } = this.services;
    await database.bus.caughtUp();
    const found = await this.traffic.account.share.call('batched', () =>
      roster.sessions.find(this.tokenHash),
    );
    if (!this.isOpen()) return false;
    // A scoreboard's token has no viewer, so its readers are charged as visitors.
    const viewer = found?.viewer ?? null;
    this.traffic.account = viewer
      ? this.accounts.of(viewer, this.client.address)
      : this.accounts.ofVisitor(this.client.address, 'sockets');
    this.meter.allowFor(viewer);
    this.held.add(viewer ? quotas.signedIn.hold(viewer.id) : quotas.signedOut.hold(this.client.address));
    if (viewer) this.held.add(this.services.lessons.presence.enter(viewer.id));
    if (found) this.held.add(database.bus.on(personTopic(found.person.id), () => void this.checkSession()));
    else this.token = this.tokenHash = null;
    return found !== null || !this.usesBearer;
  }

  newContext(): SocketContext {
    const { services, client, token, tokenHash, traffic } = this;
    return {
      services,
      client,
      token,
      tokenHash,
      viewer: null,
      account: traffic.account,
      isGone: this.isGone,
      connection: this,
    };
  }

  /** Closes the socket if its session has ended. Operations check for themselves, so a failure here can wait. */
  async checkSession(): Promise<void> {
    if (this.tokenHash === null || this.held.size === 0) return;
    try {
      const found = await this.services.roster.sessions.find(this.tokenHash);
      this.meter.allowFor(found?.viewer ?? null);
      this.signedOut = found === null;
      this.closeIfSignedOut();
    } catch {
      // The next ping checks again.
    }
  }

  /** Keeps the socket open until the answer is sent, even if the operation was a sign-out. */
  async answering<Result>(work: Result | Promise<Result>): Promise<Result> {
    this.unanswered++;
    try {
      return await work;
    } finally {
      this.unanswered--;
      this.closeIfSignedOut();
    }
  }

  /** Ends the subscription with the socket. graphql-ws loses track of one whose id the client used before. */
  endOnClose(frames: Frames): void {
    const end = () => void frames.return();
    if (this.isOpen()) this.held.add(end);
    else end();
    frames.onEnd(() => this.held.delete(end));
  }

  closed(): void {
    clearInterval(this.pinging);
    for (const undo of this.held) undo();
    this.held.clear();
  }

  /** A phone that sleeps never closes its socket. */
  private ping(): void {
    if (this.hasAnsweredPing) this.socket.ping();
    else this.socket.terminate();
    this.hasAnsweredPing = false;
    void this.checkSession();
  }

  private isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private closeIfSignedOut(): void {
    if (this.signedOut && this.unanswered === 0)
      setImmediate(() => this.socket.close(CloseCode.Forbidden, 'The session has ended'));
  }
}
