import { sumBy } from '../../platform/structures/collections.ts';
import type { Lines } from '../definition/lines.ts';
import type { Progress } from '../definition/strategy.ts';
import { overBothSeats, type Tabulated } from './arena.ts';
import { type Assessment, Assessor, prepare } from './assessment.ts';
import type { Positions } from './positions.ts';

/** Tables beyond this are not kept, but made again for each block of entries that they have yet to meet. */
const HELD_BYTES = 128 * 1024 * 1024;
/** Preparing and assessing an entry takes about as long as so many matches. */
const ENTRY_WORK = 80;

export interface TournamentRequest {
  readonly entries: readonly Lines[];
  /** The solver's, for these rules. */
  readonly solution: unknown;
  readonly heldBytes?: number;
}

export interface TournamentResult {
  /** At `i * entries + j`: the chance that entry i, moving first, beats entry j. */
  readonly firstWins: Float64Array;
  /** By entry: its mean chance against every other, over both seats. A half if there is no other. */
  readonly scores: number[];
  /** The same for best play, against all the entries. */
  readonly bestPlayScore: number;
  readonly assessments: Assessment[];
}

const mean = (chances: readonly number[]) =>
  chances.length > 0 ? sumBy(chances, (chance) => chance) / chances.length : 0.5;

function scoresOf(firstWins: Float64Array, count: number): number[] {
  const all = Array.from({ length: count }, (_, entry) => entry);
  const wins = (first: number, second: number) => firstWins[first * count + second] ?? NaN;
  return all.map((own) =>
    mean(all.toSpliced(own, 1).map((other) => overBothSeats([wins(own, other), wins(other, own)]))),
  );
}

/** Every entry meets every other, and itself. */
export function tournament(
  positions: Positions,
  { entries, solution, heldBytes = HELD_BYTES }: TournamentRequest,
  onProgress: Progress = () => {},
): TournamentResult {
  const { arena } = positions;
  const count = entries.length;
  const assessor = new Assessor(positions, solution);
  const firstWins = new Float64Array(count * count);
  const assessments: Assessment[] = [];
  const work = count * ENTRY_WORK + (count * (count + 1)) / 2;
  let played = 0;

  for (let first = 0; first < count;) {
    const held: Tabulated[] = [];
    for (let entry = first; entry < count; entry++) {
      const strategy = prepare(positions, entries[entry] ?? []);
      const { player } = strategy;
      assessments[entry] ??= assessor.assess(strategy);
      // An arena's tables are all of one size, so the block is a run of entries.
      if (held.length * player.bytes < heldBytes) held.push(player);
      held.forEach((opponent, place) => {
        const [theirs, own] = arena.match(opponent, player);
        firstWins[entry * count + first + place] = own;
        firstWins[(first + place) * count + entry] = theirs;
      });
      played += held.length;
      onProgress((assessments.length * ENTRY_WORK + played) / work);
    }
    first += held.length;
  }
  return {
    firstWins,
    scores: scoresOf(firstWins, count),
    bestPlayScore: mean(assessments.map(({ againstBestPlay }) => 1 - againstBestPlay)),
    assessments,
  };
}
