import { setImmediate } from 'node:timers/promises';
import { sumBy } from '../../../platform/structures/collections.ts';
import { INDIFFERENCE } from '../../../play/definition/strategy.ts';
import type { TournamentResult } from '../../../play/matches/tournament.ts';

/** Few enough to be read from the back row. */
const MOST_BANDS = 10;

export type Ranked = TournamentResult['assessments'][number] & {
  /** Its index among the entries as they were given. */
  readonly entry: number;
  readonly position: number;
  readonly place: number;
  readonly score: number;
};

/** Entries that lie together in the standings, from one position to another. */
export type Band = { from: number; to: number; score: number; chances: number[] };

export type BestPlay = { place: number; score: number; againstWinner: number };

export type Summary = {
  entries: number;
  /** Null with no entry, as is `bestPlay`. */
  meanAgainstBestPlay: number | null;
  bestPlay: BestPlay | null;
  bands: Band[];
};

const meanOf = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  sumBy(items, valueOf) / items.length;

/** Reads one cell of a row that `Tally.rowOf` wrote. */
export const chanceAt = (row: Uint8Array, position: number): number =>
  new DataView(row.buffer, row.byteOffset).getFloat32(4 * (position - 1), true);

function ranked({ scores, assessments }: TournamentResult): Ranked[] {
  const sorted = assessments
    .map((assessment, entry) => ({ ...assessment, entry, score: scores[entry] ?? 0 }))
    .toSorted((a, b) => b.score - a.score);
  let leader = { place: 0, score: Infinity };
  return sorted
    .map((each, index) => {
      if (leader.score - each.score > INDIFFERENCE) leader = { place: index + 1, score: each.score };
      return { ...each, ...leader };
    })
    .toSorted((a, b) => a.place - b.place || a.entry - b.entry)
    .map((each, index) => ({ ...each, position: index + 1 }));
}

/** Turns a tournament's matches into standings. Equal scores share a place, in the order of the entries. */
export class Tally {
  /** Best first. */
  readonly standings: readonly Ranked[];

  constructor(private readonly matches: TournamentResult) {
    this.standings = ranked(matches);
  }

  /** Its chance against each entry, by position: a little-endian 32-bit float each. */
  rowOf(player: Ranked): Uint8Array<ArrayBuffer> {
    const row = new DataView(new ArrayBuffer(4 * this.standings.length));
    for (const other of this.standings)
      row.setFloat32(4 * (other.position - 1), this.chance(player, other), true);
    return new Uint8Array(row.buffer);
  }

  async summary(): Promise<Summary> {
    const { standings } = this;
    const [winner] = standings;
    return {
      entries: standings.length,
      meanAgainstBestPlay: winner ? meanOf(standings, (each) => each.againstBestPlay) : null,
      bestPlay: winner ? this.bestPlay(winner) : null,
      bands: await this.bands(),
    };
  }

  /** Over both seats. */
  private chance({ entry: player }: Ranked, { entry: opponent }: Ranked): number {
    if (player === opponent) return 0.5;
    const { firstWins } = this.matches;
    const count = this.standings.length;
    return (
      ((firstWins[player * count + opponent] ?? 0) + 1 - (firstWins[opponent * count + player] ?? 0)) / 2
    );
  }

  /** Had best play entered, every score would have held a match against it too. */
  private bestPlay(winner: Ranked): BestPlay {
    const count = this.standings.length;
    const score = this.matches.bestPlayScore;
    const ahead = this.standings.filter(
      (each) => (each.score * (count - 1) + each.againstBestPlay) / count > score + INDIFFERENCE,
    );
    return { place: ahead.length + 1, score, againstWinner: 1 - winner.againstBestPlay };
  }

  private async bands(): Promise<Band[]> {
    const { standings } = this;
    const count = Math.min(MOST_BANDS, standings.length);
    const edge = (band: number) => Math.round((band * standings.length) / count);
    const groups = Array.from({ length: count }, (_, band) => standings.slice(edge(band), edge(band + 1)));
    const bands: Band[] = [];
    for (const [index, players] of groups.entries()) {
      await setImmediate();
      bands.push({
        from: edge(index) + 1,
        to: edge(index + 1),
        score: meanOf(players, ({ score }) => score),
        chances: groups.map((opponents) =>
          meanOf(players, (player) => meanOf(opponents, (opponent) => this.chance(player, opponent))),
        ),
      });
    }
    return bands;
  }
}
