// Between instants and what a datetime-local field holds, in this device's time zone.
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

const offsetAt = (instant: number) => new Date(instant).getTimezoneOffset() * MINUTE_MS;

export const localText = (instant: number): string =>
  new Date(instant - offsetAt(instant)).toISOString().slice(0, 16);

/**
 * The instants at which the clock shows this, earliest first: none in the hour that is skipped when clocks go
 * forward, and two in the one that is repeated. `new Date(text)` would choose silently.
 */
export function instantsAt(text: string): number[] {
  const asUtc = Date.parse(`${text}Z`);
  if (Number.isNaN(asUtc)) return [];
  const candidates = [asUtc - DAY_MS, asUtc + DAY_MS].map((near) => asUtc + offsetAt(near));
  return [...new Set(candidates)]
    .filter((instant) => instant - offsetAt(instant) === asUtc)
    .sort((a, b) => a - b);
}

/** 23:59 so many calendar days on, which across a change of clocks is no whole number of days. */
export function endOfDay(from: number, daysOn: number): string {
  const date = new Date(from);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysOn, 23, 59).toISOString();
}
