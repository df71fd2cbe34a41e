import type { RoundInPlay } from '../../rounds/round-in-play.ts';
import type { GameAtTable } from './spotlight.ts';

export const RESULTS_SHOWN = 3;
/** However many games end, the list moves no more often than this. */
export const RESULT_EVERY_MS = 2000;

/** A round's newest results, let in one at a time. In a large class, most are passed over. */
export class LatestResults {
  private shown: GameAtTable[] = [];
  private readonly lastShownAt = new Map<number, string>();
  private nextAt = -Infinity;

  /** Newest first. */
  follow(inPlay: RoundInPlay, now: number): readonly GameAtTable[] {
    if (now < this.nextAt) return this.shown;
    const unseen = [...inPlay.parties].flatMap(([table, { games }]) => {
      const game = games.findLast(({ endedAt, calledOff }) => endedAt !== null && !calledOff);
      return game && game.id !== this.lastShownAt.get(table)
        ? { gameId: game.id, table, endedAt: game.endedAt ?? 0 }
        : [];
    });
    const admitted = unseen
      .toSorted((a, b) => b.endedAt - a.endedAt || a.table - b.table)
      .slice(0, Math.max(1, RESULTS_SHOWN - this.shown.length));
    if (admitted.length === 0) return this.shown;
    for (const { table, gameId } of admitted) this.lastShownAt.set(table, gameId);
    this.nextAt = now + RESULT_EVERY_MS;
    return (this.shown = [...admitted, ...this.shown].slice(0, RESULTS_SHOWN));
  }
}
