import DataLoader from 'dataloader';
import type { Database } from '../platform/database/database.ts';
import { groupBy, sumBy } from '../platform/structures/collections.ts';
import { idsOf } from '../roster/people/members.ts';
import type { Person } from '../roster/people/person.ts';
import { peopleWhere } from '../roster/people/search.ts';
import type { Transaction } from '../roster/transaction.ts';
import type { Totals } from './counting.ts';
import { IN_SCOPE, type Narrowing, type RecordScope, scopeFor, valuesOf } from './record-scope.ts';
import type { Reviews } from './reviews.ts';
import type { SeatRow } from './rows.ts';

/** Luck and skill are in wins, so games played alone add nothing to them. */
export interface RecordTotals extends Totals {
  readonly coachedGames: number;
}

export type RuleSet = Pick<SeatRow, 'kind' | 'rulesKey'>;

/** One person's or group's totals at one game with one set of house rules. */
export interface RuleSetTotals extends RecordTotals, RuleSet {}

/** Which games a record counts. Null stands for any. */
export type Filter = { readonly [Field in keyof RuleSet]: string | null };

export function addUp(parts: readonly RecordTotals[]): RecordTotals {
  const sum = (field: keyof RecordTotals) => sumBy(parts, (part) => part[field]);
  return {
    played: sum('played'),
    coachedGames: sum('coachedGames'),
    wins: sum('wins'),
    losses: sum('losses'),
    decisions: sum('decisions'),
    mistakes: sum('mistakes'),
    realDecisions: sum('realDecisions'),
    realMistakes: sum('realMistakes'),
    luck: sum('luck'),
    skill: sum('skill'),
  };
}

/** Each of these people who is on the roster, under their own id and those of the guests they were. */
const aliasesOf = (ids: string) => `
  SELECT id AS person, id AS alias, "homeId" AS home FROM "User" WHERE id = ANY(${ids}) AND kind = 'MEMBER'
  UNION ALL SELECT id, "guestId", "homeId" FROM "GuestCredit" JOIN "User" ON id = "userId" WHERE id = ANY(${ids})`;

/** An abandoned game is in a record only for the decisions made in it. */
const COUNTS = 'NOT rehearsal AND (played OR decisions > 0)';

const GAME_IN_SCOPE = `EXISTS (SELECT FROM "Game" game WHERE game.id = seat."gameId" AND ${IN_SCOPE})`;

/** Takes a scope's values, and then the people as $6. */
const THEIR_SEATS = `(${aliasesOf('$6')}) who
  JOIN "SeatResult" seat ON "userId" = alias AND ${COUNTS} AND ${GAME_IN_SCOPE}`;

/** Keeps each statement short, since moves share the embedded database's one connection. */
const BATCHES = { cache: false, maxBatchSize: 200 };

interface Asked {
  readonly id: string;
  readonly scope: RecordScope;
}

interface Students {
  readonly ids: readonly string[];
  readonly scope: RecordScope;
}

interface Ungraded {
  readonly games: number;
}

const UNGRADED = `
  SELECT person, count(*)::int AS games
  FROM (${aliasesOf('$6')}) who JOIN "GamePlayer" ON "userId" = alias JOIN "Game" game ON id = "gameId"
  WHERE NOT graded AND status <> 'RUNNING' AND ${IN_SCOPE} GROUP BY person`;

/** `totalsOf`, done by the database, since a group has too many rows to fetch. */
const TOTALS = `kind, "rulesKey", count(*) FILTER (WHERE played)::int AS played,
  count(*) FILTER (WHERE played AND coached)::int AS "coachedGames",
  count(*) FILTER (WHERE won)::int AS wins, count(*) FILTER (WHERE NOT won)::int AS losses,
  sum(decisions)::int AS decisions, sum(mistakes)::int AS mistakes,
  sum("realDecisions")::int AS "realDecisions", sum("realMistakes")::int AS "realMistakes",
  coalesce(sum(luck) FILTER (WHERE measure = 'WIN_CHANCE'), 0) AS luck,
  coalesce(sum(skill) FILTER (WHERE measure = 'WIN_CHANCE'), 0) AS skill`;

/** Counts all of a guest's games, past and to come, for a person on the roster. Null undoes it. */
export async function creditGuest({ guestCredit }: Transaction, guestId: string, userId: string | null) {
  if (userId === null) await guestCredit.deleteMany({ where: { guestId } });
  else await guestCredit.upsert({ where: { guestId }, create: { guestId, userId }, update: { userId } });
}

/** The roster's statistics. Rehearsals never count, and a guest's games only once they are credited. */
export class Records {
  private readonly loader = new DataLoader((asked: readonly Asked[]) => this.ofPeople(asked), BATCHES);
  private readonly ungraded = new DataLoader(
    (asked: readonly Asked[]) => this.rowsOf<Ungraded>(UNGRADED, asked),
    BATCHES,
  );

  constructor(
    private readonly database: Database,
    private readonly reviews: Reviews,
  ) {}

  ofPerson(id: string, scope: RecordScope = {}): Promise<RuleSetTotals[]> {
    return this.loader.load({ id, scope });
  }

  /** The group's active students whom the viewer may see. A section counts its course's games alone. */
  async studentsOf(viewer: Person, groupId: string, narrowing: Narrowing): Promise<Students> {
    const { prisma } = this.database;
    const section = await prisma.group.findUnique({ where: { id: groupId } });
    const scope = scopeFor(viewer, { ...narrowing, courseId: narrowing.courseId ?? section?.courseId });
    const where = peopleWhere(viewer, { groupId, role: 'STUDENT' });
    return { ids: idsOf(await prisma.user.findMany({ where, select: { id: true } })), scope };
  }

  /** Their records, added up. */
  async ofGroup({ ids, scope }: Students): Promise<RuleSetTotals[]> {
    await this.gradeFor(ids);
    return this.database.query(`SELECT ${TOTALS} FROM ${THEIR_SEATS} GROUP BY kind, "rulesKey"`, [
      ...valuesOf(scope),
      ids,
    ]);
  }

  /** The ended games that a record cannot count yet, whatever their rules. */
  async ungradedOfPerson(id: string, scope: RecordScope): Promise<number> {
    return sumBy(await this.ungraded.load({ id, scope }), ({ games }) => games);
  }

  async ungradedOfGroup({ ids, scope }: Students): Promise<number> {
    return sumBy(
      await this.database.query<Ungraded>(UNGRADED, [...valuesOf(scope), ids]),
      ({ games }) => games,
    );
  }

  /** Newest first, from before the game `after`. */
  async gamesOf(
    userId: string,
    scope: RecordScope,
    { kind, rulesKey }: Filter,
    take: number,
    after: string | null,
  ): Promise<SeatRow[]> {
    await this.gradeFor([userId]);
    return this.database.query(
      `SELECT seat.* FROM ${THEIR_SEATS}
       WHERE ($7::text IS NULL OR kind = $7) AND ($8::text IS NULL OR "gameId" < $8)
         AND ($10::text IS NULL OR "rulesKey" = $10)
       ORDER BY "gameId" DESC LIMIT $9`,
      [...valuesOf(scope), [userId], kind, after, take, rulesKey],
    );
  }

  /** The house rules other than the standard ones in anyone's record, the most played first. */
  async changedRuleSets(scope: RecordScope, take: number): Promise<RuleSet[]> {
    return this.database.query(
      `SELECT kind, "rulesKey" FROM "SeatResult" seat
       LEFT JOIN (SELECT id AS person, "homeId" AS home FROM "User") who ON person = "userId"
       WHERE "rulesKey" <> '' AND ${COUNTS} AND ${GAME_IN_SCOPE}
       GROUP BY kind, "rulesKey" ORDER BY count(*) DESC, kind, "rulesKey" LIMIT $6`,
      [...valuesOf(scope), take],
    );
  }

  credit(guestId: string, userId: string | null): Promise<void> {
    return creditGuest(this.database.prisma, guestId, userId);
  }

  private async ofPeople(asked: readonly Asked[]): Promise<RuleSetTotals[][]> {
    await this.gradeFor(idsOf(asked));
    return this.rowsOf(
      `SELECT person, ${TOTALS} FROM ${THEIR_SEATS} GROUP BY person, kind, "rulesKey"`,
      asked,
    );
  }

  /** Runs the query once for each scope, and hands each person their rows. */
  private async rowsOf<Row>(sql: string, asked: readonly Asked[]): Promise<Row[][]> {
    const found = new Map<Asked, Row[]>();
    for (const alike of groupBy(asked, ({ scope }) => JSON.stringify(scope)).values()) {
      const values = [...valuesOf(alike[0].scope), idsOf(alike)];
      const rows = await this.database.query<Row & { person: string }>(sql, values);
      const byPerson = groupBy(rows, ({ person }) => person);
      for (const each of alike) found.set(each, byPerson.get(each.id) ?? []);
    }
    return asked.map((each) => found.get(each) ?? []);
  }

  private async gradeFor(ids: readonly string[]): Promise<void> {
    const aliases = await this.database.query<{ alias: string }>(aliasesOf('$1'), [ids]);
    await this.reviews.graded({ userIds: aliases.map(({ alias }) => alias) });
  }
}
