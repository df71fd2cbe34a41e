/** Draws that a test chooses, for positions too rare to find a seed for. setup-worker.ts puts them in. */
const upcoming = [];

export const loaded = (draws) => ({
  ...draws,
  drawsFrom(seed, first) {
    const fair = draws.drawsFrom(seed, first);
    return (count) => upcoming.shift() ?? fair(count);
  },
});

/** The faces of the next throw, as in "111234". */
export const loadDice = (faces: string) => upcoming.push(...Array.from(faces, (face) => Number(face) - 1));

/** The draws made during `play` are these, from 0, as far as they go. */
export function withDraws(draws: number[], play) {
  upcoming.push(...draws);
  return play().finally(() => upcoming.splice(0));
}
