import { cellsOf } from './plain-list.ts';

const MAX_PART = 400;
const FULL_NAME = /^[^\d\s]+(\s[^\d\s]+)+$|^\p{sc=Han}{2,4}$/u;
const GIVEN_NAME = /^\p{Lu}\p{Ll}+$/u;
const ADDRESSEE = /^[^<>@]+<[^\s<>]+@[^\s<>]+>$/;

const partsOf = (text: string, separator: RegExp) =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

const all = (parts: string[], pattern: RegExp) =>
  parts.every((part) => part.length <= MAX_PART && pattern.test(part));

function peopleIn(text: string): string[] {
  const addressees = partsOf(text, /(?<=>)[,;]/);
  if (all(addressees, ADDRESSEE)) return addressees;

  const parts = partsOf(text, /[,;，；、\n]/);
  // Over several lines, commas may as well part columns, unless the lines end in one.
  if (text.includes('\n')) {
    const isWrapped = !/[,;，；\t]/.test(text)
      ? text.includes('、')
      : /, [^\n,]{1,80}, [^\n,]{1,80},\n/.test(text);
    const areDistinct = new Set(parts).size === parts.length;
    return isWrapped && areDistinct && all(parts, FULL_NAME) ? parts : [];
  }
  if (parts.length === 1) {
    const numbered = partsOf(text, /(?:^|\s)\d{1,3}[.)]\s?/);
    if (numbered.length > 1 && all(numbered, FULL_NAME)) return numbered;
    const spaced = partsOf(text, / +/);
    return spaced.length > 2 && all(spaced, /^\p{sc=Han}{2,3}$/u) ? spaced : [];
  }
  // "García López, Ana María" is one person.
  if (all(parts, FULL_NAME) && (parts.length > 2 || /、|; /.test(text))) return parts;
  return parts.length > 3 && text.includes(', ') && all(parts, GIVEN_NAME) ? parts : [];
}

/** The rows of a list that runs along its lines, as "Ann Lee, Bo Ray, Cy Fox" or an e-mail's addressees do. */
export function runOnList(text: string): string[][] | undefined {
  const people = peopleIn(text.trim());
  return people.length > 1 ? people.map(cellsOf) : undefined;
}
