interface Bin {
  from: number;
  to: number;
  count: number;
}

const FEWEST_SLOTS = 7;
/** A mark further off than this many empty bins stands at the edge. */
const FURTHEST = 100;

/** A histogram's bins, with empty ones around them until the marks have room and no bar is grotesquely wide. */
export function slotsFor(
  { min, max, step }: { min: number | null; max: number | null; step: number | null },
  bins: readonly Bin[],
  marks: readonly number[],
) {
  const [first = { from: 0, to: 0 }, second] = bins;
  const exact = first.from === first.to;
  const width = (exact ? second && second.from - first.from : first.to - first.from) ?? step ?? 1;
  // In bins from the left edge of the first. A bin of one exact value has that value in its middle.
  const placeOf = (value: number) => (value - first.from) / width + (exact ? 0.5 : 0);
  let start = Math.max(-FURTHEST, Math.floor(Math.min(0, ...marks.map(placeOf))));
  let end = Math.min(bins.length + FURTHEST, Math.ceil(Math.max(bins.length, ...marks.map(placeOf))));
  for (let tries = 0; tries < FEWEST_SLOTS && end - start < FEWEST_SLOTS; tries++) {
    if (min === null || start > placeOf(min)) start--;
    if (max === null || end < placeOf(max)) end++;
  }
  return {
    exact,
    slots: Array.from({ length: end - start }, (_, index) => ({
      from: Number((first.from + (start + index) * width).toFixed(9)),
      count: bins[start + index]?.count ?? 0,
    })),
    /** How far along the chart a value lies, in per cent. */
    along: (value: number) => Math.max(0, Math.min(100, (100 * (placeOf(value) - start)) / (end - start))),
  };
}
