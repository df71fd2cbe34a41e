export type Rank = '6' | '7' | '8' | '9' | '10' | 'J' | 'Q' | 'K' | 'A';

/** Strokes, 10 by 16, so that a card looks the same whatever fonts a device has. */
export const INDICES: Record<Rank, string> = {
  6: 'M8 0Q0 2 0 11a5 5 0 0 0 10 0 5 5 0 0 0-10 0',
  7: 'M0 0h10L3 16',
  8: 'M5 7a4 3.5 0 0 0 0-7 4 3.5 0 0 0 0 7 5 4.5 0 0 1 0 9 5 4.5 0 0 1 0-9',
  9: 'M2 16q8-2 8-11A5 5 0 0 0 0 5a5 5 0 0 0 10 0',
  10: 'M-3 2l2.5-2v16M5 4a4 4 0 0 1 8 0v8a4 4 0 0 1-8 0z',
  J: 'M9 0v11.5a4.5 4.5 0 0 1-9 0',
  Q: 'M0 5a5 5 0 0 1 10 0v6a5 5 0 0 1-10 0zM6 12l5 5',
  K: 'M0 0v16M9 0 0 10M3.5 6.5 10 16',
  A: 'M-1 16 5 0l6 16M1 11.5h8',
};

/** Spades, hearts, clubs and diamonds, each about 20 wide around the origin. */
export const SUITS = [
  'M0-11C3-6 10-3 10 2.5c0 5-6 6-8.8 2.5Q1.5 9 4 11h-8q2.5-2 2.8-6C-4 8.5-10 7.5-10 2.5-10-3-3-6 0-11z',
  'M0 10.5C-3 5-10 1-10-4.5-10-11-2-12 0-5.5 2-12 10-11 10-4.5 10 1 3 5 0 10.5z',
  'M-2.8-1.8a5 5 0 1 1 5.6 0A5 5 0 1 1 1.2 5Q1.5 9 4 11h-8q2.5-2 2.8-6a5 5 0 1 1-1.6-6.8z',
  'M0-11.5Q4-5 9 0 4 5 0 11.5-4 5-9 0-4-5 0-11.5z',
];

const pairs = (...rows: number[]) => rows.flatMap((y) => [[37, y] as const, [63, y] as const]);
export const PIPS: Partial<Record<Rank, (readonly [number, number])[]>> = {
  6: pairs(40, 70, 100),
  7: [...pairs(40, 70, 100), [50, 55]],
  8: [...pairs(40, 70, 100), [50, 55], [50, 85]],
  9: [...pairs(38, 59, 81, 102), [50, 70]],
  10: [...pairs(38, 59, 81, 102), [50, 48.5], [50, 91.5]],
};
