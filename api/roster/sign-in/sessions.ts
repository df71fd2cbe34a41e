import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { merged } from '../../platform/structures/collections.ts';
import type { Session } from '../../generated/prisma/client.ts';
import { type Awaitable, whenReady } from '../../platform/structures/awaitable.ts';
import { newId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { newToken, sha256 } from '../../platform/secrets.ts';
import { type Directory, PEOPLE_KEPT } from '../people/directory.ts';
import { confinedTo } from '../course-access.ts';
import type { Person } from '../people/person.ts';
import type { Transaction } from '../transaction.ts';

export const SESSION_MS = 30 * 24 * 3_600_000;
const MAX_DEVICE_LENGTH = 300;

/** A person, as signed in by one session. */
export interface Viewer extends Person {
  readonly sessionId: string;
  readonly readOnly: boolean;
}

export interface ScoreboardGrant {
  readonly lessonId: string;
  readonly withNames: boolean;
  /** It reads only while they run the lesson. Nothing is done or charged in their name. */
  readonly maker: Viewer;
}

/** What a token stands for: a viewer, or else a scoreboard. */
interface SignedIn {
  readonly viewer: Viewer | null;
  readonly scoreboard: ScoreboardGrant | null;
  readonly person: Person;
  readonly expiresAt: number;
}

function signedInBy(row: Session, person: Person): SignedIn {
  const { id: sessionId, readOnly, courseId, scoreboardLessonId: lessonId } = row;
  const viewer = merged(courseId === null ? person : confinedTo(person, courseId), { sessionId, readOnly });
  const scoreboard = lessonId === null ? null : { lessonId, withNames: row.scoreboardNames, maker: viewer };
  return { person, viewer: scoreboard ? null : viewer, scoreboard, expiresAt: row.expiresAt.getTime() };
}

/** For work that outlasts a session: a reset may have ended it while the roster's lock was awaited. */
export async function requireLiveSession(tx: Transaction, { sessionId }: Viewer): Promise<void> {
  if (!(await tx.session.count({ where: { id: sessionId } })))
    throw new Refusal('UNAUTHENTICATED', 'Sign in first.');
}

/** Tokens are stored as hashes. A cached session holds only as long as its person is unchanged. */
export class Sessions {
  private readonly signedIn = new LRUCache<string, SignedIn>({ max: PEOPLE_KEPT });
  private readonly loader = new DataLoader((hashes: readonly string[]) => this.load(hashes), {
    cache: false,
    maxBatchSize: 1000,
  });

  constructor(
    private readonly platform: Platform,
    private readonly directory: Directory,
  ) {}

  /** Returns the new token, which is kept nowhere. */
  async open(
    userId: string,
    device: string | null,
    within: Transaction = this.platform.database.prisma,
    way: { byCard?: true; byOidc?: true } = {},
  ): Promise<string> {
    const { token, row } = this.draft(userId, device);
    await within.session.deleteMany({ where: { userId, expiresAt: { lt: row.createdAt } } });
    await within.session.create({ data: { ...row, ...way } });
    return token;
  }

  /** A new token, and the row that makes it a session once it is stored. */
  draft(userId: string, device: string | null) {
    const token = newToken();
    const now = this.platform.clock.now();
    const row = {
      id: newId(),
      tokenHash: sha256(token),
      userId,
      device: device?.slice(0, MAX_DEVICE_LENGTH),
      createdAt: new Date(now),
      expiresAt: new Date(now + SESSION_MS),
    };
    return { token, row };
  }

  /** Ends one of the viewer's own sessions or API tokens. False if they have no such one. */
  async close(viewer: Viewer, id = viewer.sessionId): Promise<boolean> {
    const { count } = await this.platform.database.prisma.session.deleteMany({
      where: { id, userId: viewer.id },
    });
    await this.directory.changed([viewer.id]);
    return count > 0;
  }

  viewerOf(tokenHash: string | null): Awaitable<Viewer | null> {
    return whenReady(this.find(tokenHash), (found) => found?.viewer ?? null);
  }

  /** From memory, for a token that has just been looked up. */
  isForScoreboard(tokenHash: string | null): boolean {
    return tokenHash !== null && !!this.unlessExpired(this.signedIn.get(tokenHash))?.scoreboard;
  }

  find(tokenHash: string | null): Awaitable<SignedIn | null> {
    if (tokenHash === null) return null;
    const known = this.signedIn.get(tokenHash);
    if (known && this.directory.isCurrent(known.person)) return this.unlessExpired(known);
    this.signedIn.delete(tokenHash);
    return this.loader.load(tokenHash);
  }

  private unlessExpired(signedIn: SignedIn | undefined): SignedIn | null {
    return signedIn && signedIn.expiresAt > this.platform.clock.now() ? signedIn : null;
  }

  private async load(hashes: readonly string[]): Promise<(SignedIn | null)[]> {
    const found = await this.directory.readSettled(
      () => this.read(hashes),
      (sessions) => sessions.forEach((signedIn, hash) => this.signedIn.set(hash, signedIn)),
    );
    return hashes.map((hash) => this.unlessExpired(found.get(hash)));
  }

  private async read(hashes: readonly string[]): Promise<Map<string, SignedIn>> {
    const rows = await this.platform.database.prisma.session.findMany({
      where: { tokenHash: { in: [...hashes] } },
    });
    const found = new Map<string, SignedIn>();
    await Promise.all(
      rows.map(async (row) => {
        const person = await this.directory.get(row.userId);
        if (person?.active) found.set(row.tokenHash, signedInBy(row, person));
      }),
    );
    return found;
  }
}
