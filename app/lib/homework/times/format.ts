import { serverNow } from '../../api/index.ts';
import { formatDate, language } from '../../i18n/index.ts';

/** In the reader's own zone, which it names. */
export const formatMoment = (time: string | number): string =>
  formatDate(time, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: new Date(time).getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

export const minutesUntil = (time: string): number => Math.floor((Date.parse(time) - serverNow()) / 60_000);

/** "in 3 days". Rounded down, so that nobody thinks they have longer. */
export function formatWait(minutes: number): string {
  const words = new Intl.RelativeTimeFormat(language.current);
  if (minutes >= 2 * 24 * 60) return words.format(Math.floor(minutes / (24 * 60)), 'day');
  return minutes >= 120
    ? words.format(Math.floor(minutes / 60), 'hour')
    : words.format(Math.max(1, minutes), 'minute');
}
