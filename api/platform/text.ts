import anyAscii from 'any-ascii';
import { looksBlank } from './legible.ts';
import { Refusal } from './refusal.ts';

export const MAX_NAME_LENGTH = 200;

// Control characters, broken surrogates and the overrides that make text read backwards.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

/** One line of a user's text, with its spaces tidied. `field` names it in a refusal. */
export function cleanLine(text: string, field: string, max = MAX_NAME_LENGTH): string {
  const line = text.normalize('NFC').replaceAll(/\s+/g, ' ').trim();
  if (looksBlank(line))
    throw new Refusal('BAD_INPUT', `The ${field} is empty.`, { reason: 'TEXT_EMPTY', field });
  if (line.length > max) {
    throw new Refusal('BAD_INPUT', `The ${field} is longer than ${max} characters.`, {
      reason: 'TEXT_TOO_LONG',
      field,
      max,
    });
  }
  if (UNPRINTABLE.test(line)) {
    throw new Refusal('BAD_INPUT', `The ${field} holds a control character.`, {
      reason: 'TEXT_UNPRINTABLE',
      field,
    });
  }
  return line;
}

/** Whether `cleanLine` would take a line that is tidy already. */
export const isCleanLine = (line: string): boolean =>
  line.length <= MAX_NAME_LENGTH && !UNPRINTABLE.test(line) && (!line || !looksBlank(line));

/** For comparing and searching without regard to case. Done here, as databases differ by locale. */
export const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('ё', 'е');

/**
 * A name as people type it from memory: without case, accents, apostrophes or hyphens. For searching and for
 * finding the same person again. Marks that make another letter, as in й or が, stay.
 */
export const searchKey = (text: string): string =>
  // Apostrophes go first, or ´ would be normalised to a space.
  fold(text.replaceAll(/['`´‘’‛′ʹʻʼʽʾʿ＇]/g, ''))
    .replaceAll(/[^\P{sc=Latin}a-z]/gu, (letter) =>
      anyAscii(letter)
        .toLowerCase()
        .replaceAll(/[^a-z]/g, ''),
    )
    .replaceAll(/\p{sc=Greek}/gu, (letter) => letter.normalize('NFD').replace('ς', 'σ'))
    .replaceAll(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .replaceAll(/[\s\p{Pd}·•‧・]+/gu, ' ')
    .trim();

/** PostgreSQL can store neither, so no text with one gets as far as a query. */
export function requireStorable(text: string): void {
  if (!text.includes('\0') && !/\p{Cs}/u.test(text)) return;
  throw new Refusal('BAD_INPUT', 'A text holds a NUL character or half of a surrogate pair.', {
    reason: 'TEXT_BROKEN',
  });
}

/** Of a name in camel case. */
export const snakeCase = (name: string): string => name.replaceAll(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
