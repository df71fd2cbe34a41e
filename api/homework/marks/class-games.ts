import { LRUCache } from 'lru-cache';
import type { Database } from '../../platform/database/database.ts';
import { gamesOfClass, type HomeworkGame, reread } from './games.ts';

const GAMES_KEPT = 60_000;
const KEPT_MS = 10 * 60_000;

/**
 * A class's games, for a teacher who follows them. A graded game never changes, so only the others and the new
 * ones are read again. No notice is relied on: each answer is as fresh as a whole read would be.
 */
export class ClassGames {
  private readonly known = new LRUCache<string, readonly HomeworkGame[]>({
    maxSize: GAMES_KEPT,
    sizeCalculation: ({ length }) => length + 1,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  constructor(private readonly database: Database) {}

  /** In the order of their starts. */
  async of(assignmentId: string): Promise<readonly HomeworkGame[]> {
    const earlier = await this.refreshed(assignmentId, this.known.get(assignmentId) ?? []);
    const games = earlier.concat(await gamesOfClass(this.database, assignmentId, earlier.at(-1)?.id));
    this.known.set(assignmentId, games);
    return games;
  }

  /** None if one is missing among them: a game may be stored after another that began later. */
  private async refreshed(assignmentId: string, games: readonly HomeworkGame[]): Promise<HomeworkGame[]> {
    const last = games.at(-1);
    const where = { assignmentId, id: { lte: last?.id } };
    if (!last || (await this.database.prisma.game.count({ where })) !== games.length) return [];
    const ids = games.filter(({ graded }) => !graded).map(({ id }) => id);
    return reread(this.database, games, ids);
  }
}
