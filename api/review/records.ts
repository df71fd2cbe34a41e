import DataLoader from 'dataloader';
import type { Database } from '../platform/database/database.ts';
import { sumBy } from '../platform/structures/collections.ts';
import type { Transaction } from '../roster/transaction.ts';
import type { Totals } from './counting.ts';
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

/** Each of the people in $1 who is on the roster, under their own id and those of the guests they were. */
const ALIASES = `
  SELECT id AS person, id AS alias FROM "User" WHERE id = ANY($1) AND kind = 'MEMBER'
  UNION ALL SELECT "userId", "guestId" FROM "GuestCredit" WHERE "userId" = ANY($1)`;

/** An abandoned game is in a record only for the decisions made in it. */
const COUNTS = 'NOT rehearsal AND (played OR decisions > 0)';

const THEIR_SEATS = `(${ALIASES}) who JOIN "SeatResult" seat ON "userId" = alias AND ${COUNTS}`;

const UNGRADED = `
  SELECT person, count(*)::int AS games
  FROM (${ALIASES}) who JOIN "GamePlayer" ON "userId" = alias JOIN "Game" ON id = "gameId"
  WHERE NOT graded AND status <> 'RUNNING' GROUP BY person`;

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
  private readonly loader = new DataLoader((ids: readonly string[]) => this.ofPeople(ids), { cache: false });
  private readonly ungraded = new DataLoader((ids: readonly string[]) => this.countUngraded(ids), {
    cache: false,
  });

  constructor(
    private readonly database: Database,
    private readonly reviews: Reviews,
  ) {}

  ofPerson(userId: string): Promise<RuleSetTotals[]> {
    return this.loader.load(userId);
  }

  /** The group's active students, added up. */
  async ofGroup(groupId: string): Promise<RuleSetTotals[]> {
    const ids = await this.studentsOf(groupId);
    await this.gradeFor(ids);
    return this.database.query(`SELECT ${TOTALS} FROM ${THEIR_SEATS} GROUP BY kind, "rulesKey"`, [ids]);
  }

  /** The ended games that a record cannot count yet, whatever their rules. */
  ungradedOfPerson(userId: string): Promise<number> {
    return this.ungraded.load(userId);
  }

  async ungradedOfGroup(groupId: string): Promise<number> {
    return sumBy(await this.countUngraded(await this.studentsOf(groupId)), (games) => games);
  }

  /** Newest first, from before the game `after`. */
  async gamesOf(
    userId: string,
    { kind, rulesKey }: Filter,
    take: number,
    after: string | null,
  ): Promise<SeatRow[]> {
    await this.gradeFor([userId]);
    return this.database.query(
      `SELECT seat.* FROM ${THEIR_SEATS}
       WHERE ($2::text IS NULL OR kind = $2) AND ($3::text IS NULL OR "gameId" < $3)
         AND ($5::text IS NULL OR "rulesKey" = $5)
       ORDER BY "gameId" DESC LIMIT $4`,
      [[userId], kind, after, take, rulesKey],
    );
  }

  /** The house rules other than the standard ones in anyone's record, the most played first. */
  async changedRuleSets(take: number): Promise<RuleSet[]> {
    return this.database.query(
      `SELECT kind, "rulesKey" FROM "SeatResult" WHERE "rulesKey" <> '' AND ${COUNTS}
       GROUP BY kind, "rulesKey" ORDER BY count(*) DESC, kind, "rulesKey" LIMIT $1`,
      [take],
    );
  }

  credit(guestId: string, userId: string | null): Promise<void> {
    return creditGuest(this.database.prisma, guestId, userId);
  }

  private async ofPeople(ids: readonly string[]): Promise<RuleSetTotals[][]> {
    await this.gradeFor(ids);
    const rows = await this.database.query<RuleSetTotals & { person: string }>(
      `SELECT person, ${TOTALS} FROM ${THEIR_SEATS} GROUP BY person, kind, "rulesKey"`,
      [ids],
    );
    return ids.map((id) => rows.filter(({ person }) => person === id));
  }

  private async studentsOf(groupId: string): Promise<string[]> {
    const students = await this.database.prisma.membership.findMany({
      where: {
        groupId,
        user: { deactivatedAt: null, memberships: { some: { group: { role: 'STUDENT' } } } },
      },
      select: { userId: true },
    });
    return students.map(({ userId }) => userId);
  }

  private async countUngraded(ids: readonly string[]): Promise<number[]> {
    const rows = await this.database.query<{ person: string; games: number }>(UNGRADED, [ids]);
    const counts = new Map(rows.map(({ person, games }) => [person, games]));
    return ids.map((id) => counts.get(id) ?? 0);
  }

  private async gradeFor(ids: readonly string[]): Promise<void> {
    const aliases = await this.database.query<{ alias: string }>(ALIASES, [ids]);
    await this.reviews.graded({ userIds: aliases.map(({ alias }) => alias) });
  }
}
