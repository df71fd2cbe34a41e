import { formatPercent } from '../../i18n/index.ts';

export const CLASS_COLOR = 'var(--accent)';
export const THEORY_COLOR = 'var(--text)';

/** Two strokes for a line of theory: the wider one sets it off from the bars that it crosses. */
export const outlined = (em: number) => [
  { stroke: 'var(--surface)', strokeWidth: em / 3.2 },
  { stroke: THEORY_COLOR, strokeWidth: em / 6.5 },
];

/** Shares from nothing up to `top`. */
export const shareAxis = (top: number) => ({
  domain: [0, top],
  label: null,
  grid: true,
  ticks: top === 1 ? [0, 0.25, 0.5, 0.75, 1] : 4,
  tickSize: 0,
  tickFormat: (share: number) => formatPercent(share),
});

/** One bar for each label, in their order. */
export const barAxis = (label: string, domain: readonly string[], em: number) => ({
  type: 'band' as const,
  domain,
  label,
  labelOffset: em * 2.7,
  tickSize: 0,
  tickPadding: em * 0.4,
});
