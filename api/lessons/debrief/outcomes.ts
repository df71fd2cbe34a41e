import { chunksOf, groupBy, sumBy } from '../../platform/structures/collections.ts';
import { type CardSource, chancesOf, type Face } from '../../play/definition/chance.ts';
import type { Play } from '../../play/play.ts';
import type { SeatRow } from '../../review/rows.ts';
import { type Frequency, frequency } from './chance.ts';

/** Keeps each statement short, since moves share the embedded database's one connection. */
const GAMES_A_READ = 50;

/** How many times each face came up. */
export type FaceCounts = SeatRow['draws'];

export interface SeatWins {
  readonly seat: number;
  readonly wins: Frequency;
}

export interface DrawSpread {
  readonly source: CardSource;
  readonly faces: readonly { readonly face: number; readonly count: Frequency }[];
}

/** A seat's chance is the solver's for each game's opening position, so a dealer's game is weighed as a pack's. */
export function winsBySeat(seats: readonly SeatRow[]): SeatWins[] {
  // Not abandoned games, whose leavers lost to nobody.
  const withWinner = new Set(seats.filter(({ won }) => won).map(({ gameId }) => gameId));
  const decided = seats.filter(({ gameId }) => withWinner.has(gameId));
  return [...groupBy(decided, ({ seat }) => seat)]
    .map(([seat, games]) => {
      const chance = sumBy(games, ({ expected }) => expected) / games.length;
      return {
        seat,
        wins: frequency(
          sumBy(games, ({ won }) => won),
          games.length,
          chance,
        ),
      };
    })
    .sort((a, b) => a.seat - b.seat);
}

/** One spread for each source that gave anything. */
export function drawSpreads(
  facesOf: (source: CardSource) => readonly Face[],
  drawn: Record<CardSource, readonly FaceCounts[]>,
): DrawSpread[] {
  return (['RANDOM', 'DEALER'] as const).flatMap((source) => {
    const seen = chancesOf(facesOf(source)).map((face) => ({
      ...face,
      times: sumBy(drawn[source], (counts) => counts[face.face] ?? 0),
    }));
    const total = sumBy(seen, ({ times }) => times);
    const faces = seen.map(({ face, times, chance }) => ({ face, count: frequency(times, total, chance) }));
    return total > 0 ? { source, faces } : [];
  });
}

/** The cards that dealers entered in these ended games. Graded rows hold the generator's only. */
export async function dealtCards(
  { tables, histories, registry }: Play,
  gameIds: readonly string[],
): Promise<FaceCounts> {
  const counts: Record<string, number> = {};
  for (const chunk of chunksOf(gameIds, GAMES_A_READ)) {
    const games = await tables.getMany(chunk);
    const logs = await histories.ofMany(games.filter(({ header }) => header.needsDealers));
    for (const { table, entry } of logs.flat()) {
      const { dealers } = registry.get(table.header.kind).rules;
      for (const face of entry.events.flatMap((event) => dealers?.dealt(event) ?? []))
        counts[face] = (counts[face] ?? 0) + 1;
    }
  }
  return counts;
}
