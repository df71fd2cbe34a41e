import { createHmac } from 'node:crypto';
import { sha256 } from '../../platform/secrets.ts';

/** Nothing that passes for something else in print: no 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B or V. */
const ALPHABET = 'ACDEFHJKMNPRTUWXY3479';

/** 70 bits: enough for a fast hash, which the code needs since it is looked up without a username. */
const LENGTH = 16;

const CYRILLIC_TWINS = 'АСЕНКМРТХУЗ';
const LATIN_TWINS = 'ACEHKMPTXY3';

/** Without its seed, nobody can work a card's code out again. */
export const CARD_SEEN = { cardSeed: null, cardSessionId: null };

/** The seed is stored and the issuer's token is not, so neither the database nor the browser alone holds the code. */
export function cardCodeOf(seed: string, token: string): string {
  const number = BigInt(`0x${createHmac('sha256', token).update(seed).digest('hex')}`);
  return number
    .toString(ALPHABET.length)
    .padStart(LENGTH, '0')
    .slice(-LENGTH)
    .replace(/./g, (digit) => ALPHABET.charAt(Number.parseInt(digit, ALPHABET.length)))
    .replace(/.{4}(?=.)/g, '$&-');
}

/** Forgives case, spacing, full-width letters, and the Cyrillic letters that look the same. */
export const cardHashOf = (typed: string): string =>
  sha256(
    typed
      .slice(0, 100)
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replace(/./g, (letter) => LATIN_TWINS.charAt(CYRILLIC_TWINS.indexOf(letter)) || letter),
  );
