import { formatPercent, messages } from '../i18n/index.ts';
import { plainWords } from '../games/unknown/words.ts';
import { timesInWords } from '../perfect-play/mixing.ts';
import type { AnsweredLine } from './lines.ts';

export interface FactWording {
  /** Names it in a form or on the map. */
  label: string;
  /** A bound on it, as a clause. `bound` is such as "at most 3", and `last` is the number that it ends with. */
  clause?(bound: string, last: number): string;
  /** For a fact that is no quantity: a clause for each of its values. */
  cases?: Readonly<Record<number, string>>;
}

/** How one game's strategies are put into words. Its texts follow the language, so read them afresh. */
export interface StrategyWording {
  /** The two moves, as they stand inside a sentence. */
  bold(): string;
  safe(): string;
  facts(): Partial<Record<string, FactWording>>;
}

export const t = messages({
  atMost: (max: number) => ({ en: `at most ${max}`, ru: `не больше ${max}`, zh: `不超过 ${max}` }),
  atLeast: (min: number) => ({ en: `at least ${min}`, ru: `не меньше ${min}`, zh: `不少于 ${min}` }),
  exactly: (value: number) => ({ en: `exactly ${value}`, ru: `ровно ${value}`, zh: `正好是 ${value}` }),
  between: (min: number, max: number) => ({
    en: `from ${min} to ${max}`,
    ru: `от ${min} до ${max}`,
    zh: `为 ${min} 至 ${max}`,
  }),
  and: (clauses: string, last: string) => ({
    en: `${clauses} and ${last}`,
    ru: `${clauses} и ${last}`,
    zh: `${clauses}，且${last}`,
  }),
  comma: { en: ', ', ru: ', ', zh: '、' },
  sometimes: (move: string, often: string) => ({
    en: `${move} ${often}`,
    ru: `${move} ${often}`,
    zh: `${often}${move}`,
  }),
  share: (percent: string) => ({
    en: `${percent} of the time`,
    ru: `в ${percent} случаев`,
    zh: `以 ${percent} 的概率`,
  }),
  when: (move: string, clauses: string) => ({
    en: `${move} when ${clauses}.`,
    ru: `${move}, если ${clauses}.`,
    zh: `如果${clauses}，就${move}。`,
  }),
  anywhere: (move: string) => ({
    en: `in any position, ${move}.`,
    ru: `в любой позиции ${move}.`,
    zh: `不论局面如何，${move}。`,
  }),
  otherwise: (move: string) => ({ en: `Otherwise, ${move}.`, ru: `Иначе ${move}.`, zh: `否则${move}。` }),
});

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const labelOf = (wording: StrategyWording, fact: string): string =>
  wording.facts()[fact]?.label ?? plainWords(fact);

/** Exactly, since a program may have written any chance. */
export function chanceInWords(chance: number): string {
  const of = [10, 100].find((tries) => Math.round(chance * tries) / tries === chance);
  return of ? timesInWords(Math.round(chance * of), of) : t.share(formatPercent(chance, 2));
}

export function moveInWords(wording: StrategyWording, chance: number): string {
  if (chance === 0) return wording.safe();
  return chance === 1 ? wording.bold() : t.sometimes(wording.bold(), chanceInWords(chance));
}

/** Nothing for a condition that rules nothing out. */
function clauseOf(wording: StrategyWording, { fact, min, max }: AnsweredLine['when'][number]): string[] {
  const { clause, cases = {} } = wording.facts()[fact] ?? {};
  const all = Object.entries(cases);
  const held = all.filter(
    ([value]) => Number(value) >= (min ?? -Infinity) && Number(value) <= (max ?? Infinity),
  );
  if (held[0]) return held.length < all.length ? [held[0][1]] : [];

  const say = (bound: string, last: number) => [
    clause?.(bound, last) ?? `${labelOf(wording, fact)}: ${bound}`,
  ];
  if (max == null) return min == null ? [] : say(t.atLeast(min), min);
  if (min == null) return say(t.atMost(max), max);
  return say(min === max ? t.exactly(max) : t.between(min, max), max);
}

export function sentenceOf(wording: StrategyWording, { when, chance }: AnsweredLine): string {
  const clauses = when.flatMap((condition) => clauseOf(wording, condition));
  const [move, last] = [moveInWords(wording, chance), clauses.pop()];
  if (last === undefined) return capitalised(t.anywhere(move));
  return capitalised(t.when(move, clauses.length > 0 ? t.and(clauses.join(t.comma), last) : last));
}

/** What happens when no line holds. */
export const otherwiseOf = (wording: StrategyWording, lineCount: number): string =>
  lineCount > 0 ? t.otherwise(wording.safe()) : sentenceOf(wording, { when: [], chance: 0 });
