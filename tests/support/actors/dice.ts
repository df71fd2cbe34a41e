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
