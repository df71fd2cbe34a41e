interface Band {
  from: number;
  to: number | null;
}

export function bandInWords({ from, to }: Band): string {
  if (to === null) return `${from}+`;
  if (from === to) return `${from}`;
  return from === 0 ? `<${to + 1}` : `${from}–${to}`;
}

/**
 * In order, with the empty ranges between them put in, so that an axis is even. Gaps between single values stay
 * closed, since many of those cannot occur.
 */
export function withEmptyBands(bands: readonly Band[]): Band[] {
  const sorted = bands.toSorted((a, b) => a.from - b.from);
  return sorted.flatMap((band, place) => {
    const next = sorted[place + 1];
    if (!next || band.to === null || band.to === band.from) return [band];
    const step = band.to - band.from + 1;
    return Array.from({ length: Math.max(1, (next.from - band.from) / step) }, (_, index) => {
      const from = band.from + index * step;
      return { from, to: from + step - 1 };
    });
  });
}
