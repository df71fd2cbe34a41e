import { randomInt } from 'node:crypto';

/** No two of these look alike from the back row. */
const ALPHABET = 'ACDEFHJKMNPRTWXY3479';

export const CODE_LENGTH = 6;
export const PASS_LENGTH = 10;

/** A phone set to Russian types these, and they look the same. */
const CYRILLIC = 'АСЕНКМРТХУЗ';
const LATIN = 'ACEHKMPTXY3';

export const newCode = (length: number): string =>
  Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');

/** What was typed, as the code that it stands for. */
export const codeKey = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[\s\p{Pd}\p{C}]/gu, '')
    .replaceAll(/./gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
