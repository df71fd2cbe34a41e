import { formatPercent } from '../i18n/index.ts';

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
