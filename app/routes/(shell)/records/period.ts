import { urlParam } from '$lib/ui/url-state.ts';

/** The start of a day in the viewer's time zone, some days on. Null for what is no date, or one half typed. */
function midnight(day: string, daysOn: number): string | null {
  const date = new Date(`${day}T00:00`);
  if (!/^[12]\d{3}-\d\d-\d\d$/.test(day) || Number.isNaN(date.getTime())) return null;
  date.setDate(date.getDate() + daysOn);
  return date.toISOString();
}

/** The days in the address, both included, as the instants that the API takes. */
export function currentPeriod() {
  const [from, to] = [midnight(urlParam('from'), 0), midnight(urlParam('to'), 1)];
  return from && to && from >= to ? { from: null, to: null } : { from, to };
}

export const isReversed = (): boolean =>
  !!midnight(urlParam('from'), 0) && !!midnight(urlParam('to'), 1) && !currentPeriod().from;
