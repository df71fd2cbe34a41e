/** A tone that dies away, or with `noise` a click around that pitch. Times are in seconds. */
export interface Note {
  at: number;
  hertz: number;
  length: number;
  noise?: boolean;
}

const [C4, E4, G4, C5, E5, G5, C6] = [262, 330, 392, 523, 659, 784, 1047];

const run = (pitches: number[], step: number, length: number, from = 0): Note[] =>
  pitches.map((hertz, index) => ({ at: from + index * step, hertz, length }));

const clicks = (pitches: number[], step: number, length: number): Note[] =>
  run(pitches, step, length).map((note) => ({ ...note, noise: true }));

export const CUES = {
  card: clicks([3200], 0, 0.09),
  dice: clicks([1900, 2600, 1500, 2300, 1700], 0.055, 0.04),
  pop: run([E5], 0, 0.12),
  tick: run([C6], 0, 0.06),
  loss: run([G4, E4, C4], 0.11, 0.25),
  reveal: run([G4, C5], 0.1, 0.4),
  win: run([C5, E5, G5, C6], 0.09, 0.45),
  gong: run([131, 196, 277], 0, 1.4),
  fanfare: [...run([G4, C5, E5, G5], 0.14, 0.3), ...run([C5, G5, C6], 0, 1.4, 0.62)],
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof CUES;
