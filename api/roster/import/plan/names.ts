import { searchKey } from '../../../platform/text.ts';
import { filled } from '../cells.ts';

const CYRILLIC = /\p{sc=Cyrillic}/u;
const RUSSIAN_SURNAME = /^.{3,}(ов|ев|ин)$|..(ов|ев|[кнш]ин)а$|ск(ий|ая)$|(ко|[ую]к)$/;

/** A name's words, the given name first, whatever their order, case, accents and punctuation in the file. */
export function nameWords(name: string): string[] {
  const plain = searchKey(name);
  if (/^[\p{sc=Han} ]+$/u.test(plain)) return [plain.replaceAll(' ', '').slice(1), plain.slice(0, 1)];
  const words = filled(plain.replace(/^([^,]+),(?! ?[js]r\b)(.+)$/, '$2 $1').split(/[\s.,]+/));
  const isFamilyFirst =
    CYRILLIC.test(plain) && !plain.includes(',') && !RUSSIAN_SURNAME.test(words.at(-1) ?? '');
  return isFamilyFirst ? [...words.slice(1), ...words.slice(0, 1)] : words;
}

/** The same for names that differ only in their order or by middle names. */
export const looseKey = (words: string[]): string => [words[0], words.at(-1)].sort().join(' ');

/** One is the other, perhaps with more words or in another order. */
export const areAlike = (a: string[], b: string[]): boolean =>
  a.every((word) => b.includes(word)) || b.every((word) => a.includes(word));

/** What a marriage or a fuller register makes of a name: another surname, or Christopher for Chris. */
export function isOrdinaryChange(a: string[], b: string[]): boolean {
  const [[given = '', ...rest], [other = '', ...others]] = [a, b];
  // A patronymic stays, and a given name of one character is too common to go by.
  if (given === other)
    return given.length > 1 && !(CYRILLIC.test(given) && a.length > 2 && b.length > 2 && a[1] !== b[1]);
  return (
    areAlike(a, b) ||
    (rest.join() === others.join() &&
      /^[a-z]+$/.test(given) &&
      (given.startsWith(other) || other.startsWith(given)))
  );
}
