import type { TournamentResult } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { ERASED_NAME } from '../../roster/people/removals.ts';
import { chanceAt } from './scoring/tally.ts';
import type { Tournament } from './store.ts';

/** Between two statements, moves are stored. */
const ROWS_A_QUERY = 200;

export interface Standing extends Omit<TournamentResult, 'chances'> {
  readonly tournament: Tournament;
  readonly name: string;
  readonly carriedOver: boolean;
  /** The same person's, in the run before. */
  readonly before: {
    readonly place: number;
    readonly score: number;
    readonly againstBestPlay: number;
  } | null;
}

/** Reads scored tournaments. */
export class Results {
  constructor(private readonly database: Database) {}

  /** Best first, from after this position. */
  async standings(tournament: Tournament, after: number, take: number): Promise<Standing[]> {
    const found: Standing[] = [];
    while (found.length < take) {
      const [gt, wanted] = [after + found.length, Math.min(ROWS_A_QUERY, take - found.length)];
      const some = await this.read(tournament, { position: { gt, lte: gt + wanted } });
      found.push(...some);
      if (some.length < wanted) break;
    }
    return found;
  }

  async of(tournament: Tournament, userId: string): Promise<Standing | null> {
    return (await this.read(tournament, { userId }))[0] ?? null;
  }

  sharing({ tournamentId, place }: Standing): Promise<number> {
    return this.database.prisma.tournamentResult.count({ where: { tournamentId, place } });
  }

  /** Each row's chance against each column. */
  async chances(rows: readonly Standing[], columns: readonly Standing[]): Promise<number[][]> {
    const [first] = rows;
    if (!first) return [];
    const stored = await this.database.prisma.tournamentResult.findMany({
      where: { tournamentId: first.tournamentId, position: { in: rows.map(({ position }) => position) } },
      orderBy: { position: 'asc' },
      select: { chances: true },
    });
    return stored.map(({ chances }) => columns.map(({ position }) => chanceAt(chances, position)));
  }

  private async read(
    tournament: Tournament,
    which: { userId: string } | { position: { gt: number; lte: number } },
  ): Promise<Standing[]> {
    const { id, scoredAt, previousId, room } = tournament;
    if (!scoredAt) return [];
    const { tournamentResult } = this.database.prisma;
    const rows = await tournamentResult.findMany({
      where: { tournamentId: id, ...which },
      orderBy: { position: 'asc' },
      omit: { chances: true },
      include: { entry: { select: { carriedOver: true, user: { select: { name: true } } } } },
    });
    const earlier = previousId
      ? await tournamentResult.findMany({
          where: { tournamentId: previousId, userId: { in: rows.map(({ userId }) => userId) } },
          select: { userId: true, place: true, score: true, againstBestPlay: true },
        })
      : [];
    const before = new Map(earlier.map((result) => [result.userId, result]));
    return rows.map(({ entry, ...result }) => ({
      ...result,
      tournament,
      // People are mostly removed from a lesson for the name that they chose.
      name: room ? (room.participant(result.userId)?.name ?? ERASED_NAME) : entry.user.name,
      carriedOver: entry.carriedOver,
      before: before.get(result.userId) ?? null,
    }));
  }
}
