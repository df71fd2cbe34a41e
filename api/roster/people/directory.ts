import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Awaitable } from '../../platform/structures/awaitable.ts';
import { RESYNC } from '../../platform/bus.ts';
import type { Database } from '../../platform/database/database.ts';
import { isId } from '../../platform/ids.ts';
import { dealsIn } from '../course-access.ts';
import { COURSES_COLUMN, type Person } from './person.ts';

export const PEOPLE_KEPT = 50_000;
/** Bounds the harm if another process dies between committing a change and announcing it. */
const SHARED_TTL_MS = 5 * 60_000;

/** Keys are the ids of people whose name, groups, courses, activity or sessions changed. */
export const PEOPLE_CHANGED = 'people';

export const personTopic = (id: string): string => `person:${id}`;

export interface Renamed {
  readonly id: string;
  readonly previousName: string;
}

// One statement and so one snapshot, where Prisma would send one for each relation.
const PEOPLE = `
  SELECT id, name, kind, "deactivatedAt" IS NULL AS active, "homeId", ${COURSES_COLUMN},
    ARRAY(SELECT "groupId" FROM "Membership" WHERE "userId" = "User".id) AS "groupIds",
    ARRAY(SELECT DISTINCT role FROM "Membership" JOIN "Group" ON "Group".id = "groupId"
          WHERE "userId" = "User".id AND role IS NOT NULL ORDER BY role)::text[] AS roles
  FROM "User" WHERE id = ANY($1)`;

/** People by id, from memory. Whoever changes a person calls `changed` after the commit. */
export class Directory {
  private readonly people: LRUCache<string, Person>;
  private readonly loader = new DataLoader((ids: readonly string[]) => this.load(ids), {
    cache: false,
    maxBatchSize: 1000,
  });
  private dealers: Promise<string[]> | null = null;
  /** Counts changes, so that a read which one overtook is repeated and not cached. */
  private changes = 0;
  private readonly renameListeners: ((people: readonly Renamed[]) => Promise<void>)[] = [];

  constructor(private readonly database: Database) {
    const { bus } = database;
    this.people = new LRUCache({ max: PEOPLE_KEPT, ttl: bus.relay ? SHARED_TTL_MS : 0 });
    bus.on(PEOPLE_CHANGED, (ids) => {
      this.noteChange();
      for (const id of ids) this.people.delete(id);
      for (const id of ids) bus.emit(personTopic(id));
    });
    bus.on(RESYNC, () => {
      this.noteChange();
      this.people.clear();
    });
  }

  /** Never call it inside a transaction: the embedded database has one connection. */
  get(id: string): Awaitable<Person | null> {
    return this.people.get(id) ?? (isId(id) ? this.loader.load(id) : null);
  }

  /** Rises whenever anyone may have changed. */
  get changeCount(): number {
    return this.changes;
  }

  /** False once the person has changed, their sessions included. */
  isCurrent(person: Person): boolean {
    return this.people.get(person.id) === person;
  }

  async changed(ids: readonly string[], renamed: readonly Renamed[] = []): Promise<void> {
    await this.database.bus.publish(PEOPLE_CHANGED, ids);
    if (renamed.length > 0) for (const listener of this.renameListeners) await listener(renamed);
  }

  /** For a higher layer that stores names. Only the process that made the change calls it. */
  onRenamed(listener: (people: readonly Renamed[]) => Promise<void>): void {
    this.renameListeners.push(listener);
  }

  /** Repeats the read until no change has overtaken it. `keep` runs before any later change can. */
  async readSettled<Value>(read: () => Promise<Value>, keep: (value: Value) => void): Promise<Value> {
    for (;;) {
      const before = this.changes;
      const value = await read();
      if (before !== this.changes) continue;
      keep(value);
      return value;
    }
  }

  /** Those who may deal in a course, or with null outside any. */
  async dealerIds(courseId: string | null): Promise<string[]> {
    const dealers = await Promise.all((await this.allDealerIds()).map(async (id) => this.get(id)));
    return dealers.flatMap((dealer) => (dealer && dealsIn(dealer, courseId) ? dealer.id : []));
  }

  private allDealerIds(): Promise<string[]> {
    this.dealers ??= this.database.prisma.membership
      .findMany({
        where: { group: { role: 'DEALER' }, user: { deactivatedAt: null } },
        select: { userId: true },
      })
      .then(
        (memberships) => memberships.map(({ userId }) => userId),
        (error: unknown) => {
          this.dealers = null;
          throw error;
        },
      );
    return this.dealers;
  }

  private noteChange(): void {
    this.changes++;
    this.dealers = null;
  }

  private async load(ids: readonly string[]): Promise<(Person | null)[]> {
    const people = await this.readSettled(
      () => this.database.query<Person>(PEOPLE, [ids], 'people'),
      (found) => found.forEach((person) => this.people.has(person.id) || this.people.set(person.id, person)),
    );
    const byId = new Map(people.map((person) => [person.id, person]));
    return ids.map((id) => this.people.get(id) ?? byId.get(id) ?? null);
  }
}
