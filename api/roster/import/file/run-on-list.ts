import { cellsOf, withoutListMarker } from './plain-list.ts';
import { isOfficeLine, namesAClass } from '../table/titles.ts';

const MAX_PART = 400;
const FULL_NAME = /^[^\d\s]+(\s[^\d\s]+)+$|^\p{sc=Han}{2,4}$/u;
const ANY_NAME = new RegExp(`${FULL_NAME.source}|^\\p{Lu}\\p{Ll}+$`, 'u');
const ADDRESSEE = /^[^<>@]+<[^\s<>]+@[^\s<>]+>$/;
/** "García López, Ana María" and "van der Berg, Jan Willem" are one person each. */
const DOUBLE_SURNAME = /^(van|von|de[lr]?|da|dos|di|la|le|garc[ií]a|\S{3,}ez) /i;
const LAST_AND = /,? (?:and|&|и) (?=[^,]{1,80}$)/;

const partsOf = (text: string, separator: RegExp) =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

const all = (parts: string[], pattern: RegExp) =>
  parts.every((part) => part.length <= MAX_PART && pattern.test(part));

const areNames = (parts: string[], pattern = FULL_NAME) => all(parts, pattern) && !parts.some(namesAClass);

/** Over several lines, commas may as well part columns, unless a line has three names or ends in one. */
function peopleInLines(text: string): string[] {
  const parts = partsOf(text, /[,;，；、\n]/);
  const lengths = partsOf(text, /\n/).map((line) => partsOf(line, /, /).length);
  const [first = 0, last = 0] = [lengths[0], lengths.at(-1)];
  const isWrapped = /[,;，；\t]/.test(text)
    ? first > 2 || (last === 1 && /, [^\n,]{1,80},\n[^\n]*$/.test(text))
    : text.includes('、');
  return isWrapped && new Set(parts).size === parts.length && areNames(parts) ? parts : [];
}

function peopleInLine(line: string): string[] {
  const bySemicolon = partsOf(line, /;/);
  if (bySemicolon.length > 1 && all(bySemicolon, /^[^\d,]+, [^\d,]+$/)) return bySemicolon;

  const text = line.replace(LAST_AND, '、').replace(/(?<=\p{Ll}{2})\.$|。$/u, '');
  const parts = partsOf(text, /[,;，；、\t]/).map(withoutListMarker);
  if (parts.length === 1) {
    const numbered = partsOf(text, /(?:^|\s)\d{1,3}[.)]\s?/);
    if (numbered.length > 1 && all(numbered, FULL_NAME)) return numbered;
    // Two short words may be a family name and a given one.
    const spaced = partsOf(text, / +/);
    return spaced.length > 2 && all(spaced, /^\p{sc=Han}{2,3}$/u) ? spaced : [];
  }
  if (parts.length > 2) return areNames(parts, text.includes(', ') ? ANY_NAME : FULL_NAME) ? parts : [];
  return areNames(parts) && !(text.includes(',') && DOUBLE_SURNAME.test(text)) ? parts : [];
}

function peopleIn(text: string): string[] {
  const addressees = partsOf(text, /(?<=>)[,;]/);
  if (all(addressees, ADDRESSEE)) return addressees;
  return text.includes('\n') ? peopleInLines(text) : peopleInLine(text);
}

/** The rows of a list that runs along its lines, as "Ann Lee, Bo Ray, Cy Fox" or an e-mail's addressees do. */
export function runOnList(raw: string): string[][] | undefined {
  const text = raw.trim();
  const opening = /^[^\n:：]{1,80}[:：]|^[^\n,]{1,80}(?:,[^\n,]{1,40})?(?=\n)/.exec(text)?.[0] ?? '';
  const title = isOfficeLine(opening) || namesAClass(opening) ? opening : '';
  const people = peopleIn(text.slice(title.length).trim());
  return people.length > 1 ? [...(title ? [[title]] : []), ...people.map(cellsOf)] : undefined;
}
