export type Tone = 'neutral' | 'accent' | 'info' | 'warning' | 'danger';

export const toneColor = (tone: Tone): string => (tone === 'neutral' ? 'var(--muted)' : `var(--${tone})`);

export const toneBackground = (tone: Tone): string =>
  tone === 'neutral' ? 'var(--sunken)' : `var(--${tone}-soft)`;
