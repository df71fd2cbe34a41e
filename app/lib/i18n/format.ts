import { type Language, language } from './language.svelte.ts';

const numberFormats = new Map<string, Intl.NumberFormat>();

/** Kept, since making one takes a phone milliseconds, and `toLocaleString` makes one for nearly every call. */
function numberFormat(locale: Language, options?: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = JSON.stringify([locale, options]);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, options);
  numberFormats.set(key, format);
  return format;
}

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  numberFormat(language.current, options).format(value);

/** A share from 0 to 1, as a percentage. */
export const formatPercent = (share: number, digits = 0): string =>
  formatNumber(share, { style: 'percent', minimumFractionDigits: digits, maximumFractionDigits: digits });

/** The browser's own variety of English: a British reader expects 25 Dec, and an American Dec 25. */
const regional = () =>
  (language.current === 'en' && navigator.languages.find((tag) => /^en-[A-Z]{2}$/.test(tag))) ||
  language.current;

export const formatDate = (
  time: string | number | Date,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string => new Date(time).toLocaleString(regional(), options);

export const formatList = (items: readonly string[]): string =>
  new Intl.ListFormat(language.current).format(items);

export const formatDuration = (seconds: number): string =>
  seconds >= 60 && seconds % 60 === 0
    ? formatNumber(seconds / 60, { style: 'unit', unit: 'minute', unitDisplay: 'long' })
    : formatNumber(seconds, { style: 'unit', unit: 'second', unitDisplay: 'long' });

/** As on a stopwatch: 1:05. */
export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

const counting = (locale: Language) => ({
  forms: new Intl.PluralRules(locale),
  digits: numberFormat(locale),
});
const [english, russian] = [counting('en'), counting('ru')];

/** A count with its noun: `pluralEn(2, 'card', 'cards')` is "2 cards". */
export const pluralEn = (count: number, one: string, other: string): string =>
  `${english.digits.format(count)} ${english.forms.select(count) === 'one' ? one : other}`;

/** The forms are those for 1, 2 and 5: `pluralRu(2, 'карта', 'карты', 'карт')` is "2 карты". */
export function pluralRu(count: number, one: string, few: string, many: string): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  return `${russian.digits.format(count)} ${forms[russian.forms.select(count)] ?? few}`;
}
