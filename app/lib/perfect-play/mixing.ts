import { messages, pluralEn, pluralRu } from '../i18n/index.ts';
import type { Advice } from './advice.ts';
import type { Guide } from './guides.ts';

const t = messages({
  often: (times: number, of: number) => ({
    en: `${pluralEn(times, 'time', 'times')} in ${of}`,
    ru: `${pluralRu(times, 'раз', 'раза', 'раз')} из ${of}`,
    zh: `每 ${of} 次中有 ${times} 次`,
  }),
});

export const timesInWords = (times: number, of: number): string => t.often(times, of);

/** For a chart's cell: how many times in ten. */
export function tenthsOf(chance: number): string {
  if (chance < 0.05) return '<1';
  return chance < 0.95 ? `${Math.round(chance * 10)}` : '>9';
}

/** A chance as a count out of ten or, where that would round to never or always, out of a hundred. */
export function oftenInWords(chance: number): string {
  const of = chance < 0.05 || chance >= 0.95 ? 100 : 10;
  return t.often(Math.round(chance * of), of);
}

/** The sentence for a position where best play mixes. The bold option comes first. */
export const mixingInWords = ({ mixes, options: [bold] }: Advice, guide: Guide): string | undefined =>
  mixes && bold ? guide.mixes(oftenInWords(bold.chance)) : undefined;
