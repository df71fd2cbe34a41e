import type { Solution } from './solve.ts';
import type { Endings } from './turn.ts';

// The approximation for three or more players: each runs for the goal without watching the others,
// and whoever needs the fewest turns wins, the earlier seat on equal turns.

type HomeWithin = Solution['homeWithin'];

/** Each player's chance of getting home first. The levels are in playing order, the next to throw first. */
export function raceChances(homeWithin: HomeWithin, levels: readonly number[]): number[] {
  const chances = levels.map(() => 0);
  const stillOut = levels.map(() => 1);
  let undecided = 1;
  for (const home of homeWithin) {
    levels.forEach((level, player) => {
      const [before, after] = [stillOut[player] ?? 0, Math.max(0, 1 - (home[level] ?? 0))];
      const wins = before > 0 ? undecided * (1 - after / before) : 0;
      chances[player] = (chances[player] ?? 0) + wins;
      stillOut[player] = after;
      undecided -= wins;
    });
  }
  return chances;
}

/** The chance of winning from each level, for a player whose rivals all throw before their next turn. */
export function raceEndings(homeWithin: HomeWithin, rivals: readonly number[], from: number): Endings {
  const atHome = (homeWithin[0]?.length ?? 0) - 1;
  const endings = new Float64Array(atHome + 1).fill(1, atHome);
  for (const [turns, home] of homeWithin.entries()) {
    const sooner = homeWithin[turns - 1];
    if (!sooner) continue;
    if (sooner[from] === 1) break;
    const rivalsOut = rivals.reduce((chance, level) => chance * (1 - (home[level] ?? 0)), 1);
    for (let level = from; level < atHome; level++) {
      endings[level] = (endings[level] ?? 0) + rivalsOut * ((home[level] ?? 0) - (sooner[level] ?? 0));
    }
  }
  return endings;
}
