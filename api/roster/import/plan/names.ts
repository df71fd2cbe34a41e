import { searchKey } from '../../../platform/text.ts';
import { filled } from '../cells.ts';

const CYRILLIC = /\p{sc=Cyrillic}/u;
const RUSSIAN_SURNAME = /^.{3,}(ов|ев|ин)$|..(ов|ев|[кнш]ин)а$|ск(ий|ая)$|(ко|[ую]к)$/;
/** Common Chinese, Korean and Vietnamese surnames, which lists in Latin letters put first without a sign. */
const SURNAME_PUT_FIRST =
  /^(wang|li|zhang|liu|chen|yang|huang|zhao|wu|zhou|xu|sun|ma|zhu|hu|guo|he|gao|lin|luo|zheng|liang|xie|song|tang|han|feng|deng|cao|peng|wong|chan|tan|lim|ng|kim|lee|park|choi|jung|nguyen|tran|le|pham)$/;
const SURNAME_IN_CAPITALS = /^[\p{Lu}'’-]{3,} .*\p{Ll}/u;

/** A name's words, the given name first, whatever their order, case, accents and punctuation in the file. */
export function nameWords(name: string): string[] {
  const plain = searchKey(name);
  if (/^[\p{sc=Han} ]+$/u.test(plain)) return [plain.replaceAll(' ', '').slice(1), plain.slice(0, 1)];
  const words = filled(plain.replace(/^([^,]+),(?! ?[js]r\b)(.+)$/, '$2 $1').split(/[\s.,]+/));
  const isFamilyFirst = CYRILLIC.test(plain)
    ? !RUSSIAN_SURNAME.test(words.at(-1) ?? '')
    : SURNAME_IN_CAPITALS.test(name);
  return isFamilyFirst && !plain.includes(',') ? [...words.slice(1), ...words.slice(0, 1)] : words;
}

/** The same for names that differ only in their order or by middle names. */
export const looseKey = (words: string[]): string => [words[0], words.at(-1)].sort().join(' ');

/** One is the other, perhaps with more words or in another order. */
export const areAlike = (a: string[], b: string[]): boolean =>
  a.every((word) => b.includes(word)) || b.every((word) => a.includes(word));

/** What a marriage or a fuller register makes of a name: another surname, or Christopher for Chris. */
export function isOrdinaryChange(a: string[], b: string[]): boolean {
  const [[given = '', ...rest], [other = '', ...others]] = [a, b];
  if (given === other && SURNAME_PUT_FIRST.test(given)) return areAlike(a, b);
  // A middle name or a patronymic stays, an initial is too common to go by, and Chinese surnames do not change.
  if (given === other)
    return /^\P{sc=Han}{2}/u.test(given) && !(a.length > 2 && b.length > 2 && a[1] !== b[1]);
  // Daniela may be Daniel's sister.
  const isFuller = (long: string, short: string) => long.startsWith(short) && long.length > short.length + 2;
  return (
    areAlike(a, b) || (rest.join() === others.join() && (isFuller(given, other) || isFuller(other, given)))
  );
}
