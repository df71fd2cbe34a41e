import { filled, mostly } from '../cells.ts';
import { MARKER } from '../table/person-cells.ts';
import { isTitle, namesAClass } from '../table/titles.ts';

// Each pattern is bounded, since they backtrack and nothing longer is a person.
const WITH_EMAIL = /^(?=.{1,400}$)(.+?)[\s,–—-]+[<(]?([^\s@<(]+@[^\s@>)]+)[>)]?[,;]?$/;
const WITH_ID = /^(?=.{1,400}$)(?:(\d{4,})\s+(\D+)|(\D+?)\s+(\d{5,}))$/;
/** A class, a login or a password after the name. As a column, it is recognised or asked about. */
const WITH_CODE =
  /^(?=.{1,400}$)(\p{L}[^\d,]* [^\d,]*\p{L}) (?:[–—-] )?(\d{1,2} \p{L}|(?=\S*\d)(?=\S*\p{L})[^\s@(]+)$/u;
/** Chinese names have no spaces, so spaces part the columns of "2024001 王芳 一班". */
const SPACED_CHINESE = /^(?=.{1,400}$)(\d+\s+)*\p{sc=Han}{2,4}(\s+[\p{sc=Han}\d]+)*\s+\S*[班级]$/u;
const FULL_NAME = /^(?=.{1,400}$)([^\d\s]+(\s[^\d\s]+)+|\p{sc=Han}{2,4})$/u;
/** "García López, Ana María" and "van der Berg, Jan Willem" are one person each. */
const DOUBLE_SURNAME = /^(van|von|de[lr]?|da|dos|di|la|le|garc[ií]a|\S{3,}ez) [^,]*,[^,]*$/i;

const unquote = (line: string) => /^"((?:[^"]|"")*)"$/.exec(line)?.[1]?.replaceAll('""', '"') ?? line;

function cellsOf(line: string): string[] {
  if (SPACED_CHINESE.test(line)) return line.split(/\s+/);
  const cells = (WITH_EMAIL.exec(line) ?? WITH_ID.exec(line))?.slice(1);
  return cells ? filled(cells).map(unquote) : [line.replace(/[,;，；]$/, '')];
}

/** One person a line, perhaps numbered, perhaps with an e-mail address, an id or a code beside the name. */
export function plainList(text: string): string[][] {
  const lines = text.split('\n').map((line) => unquote(line.trim()));
  if (mostly(filled(lines), WITH_CODE)) return lines.map((line) => WITH_CODE.exec(line)?.slice(1) ?? [line]);
  if (!mostly(filled(lines), MARKER)) return lines.map(cellsOf);
  // The markers get a column of their own, which tells the people from the titles and the heading above them.
  const first = lines.findIndex((line) => MARKER.test(line));
  return lines.map((line, at) =>
    at >= first && line ? ['•', ...cellsOf(line.replace(MARKER, ''))] : ['', line, ''],
  );
}

function peopleIn(text: string): string[] | undefined {
  const split = (separator: RegExp, pattern: RegExp, least = 2) => {
    const parts = filled(text.split(separator).map((part) => part.trim().replace(MARKER, '')));
    const fit = parts.length >= least && parts.every((part) => pattern.test(part) && !namesAClass(part));
    return fit && (!text.includes('\n') || new Set(parts).size === parts.length) ? parts : undefined;
  };
  const addressees = split(/(?<=>)[,;]/, /^[^<>@]+<[^\s<>]+@[^\s<>]+>$/);
  if (addressees || DOUBLE_SURNAME.test(text)) return addressees;
  // Over several lines, commas may as well part columns, unless a line has three names or runs on.
  if (text.includes('\n'))
    return /^[^\n]{0,200}(, [^\n]{1,200}, |、)/.test(text) ? split(/[,;，；、\n]/, FULL_NAME) : undefined;
  return (
    split(/;/, /^[^\d,]+, [^\d,]+$/) ??
    split(/[,;，；、\t]| (?:and|&|и) (?=[^,]{1,80}$)|(?<=\p{Ll}{2})\.$|。$| (?=\d{1,3}[.)])/u, FULL_NAME) ??
    split(/, | /, /^\p{sc=Han}{2,3}$/u, 3) ??
    split(/,? and |, /, /^\p{Lu}[\p{L} ]+$/u, 3)
  );
}

/** The rows of a list that runs along its lines, as "Ann Lee, Bo Ray, Cy Fox" or an e-mail's addressees do. */
export function runOnList(text: string): string[][] | undefined {
  const opening = /^[^\n:：]{1,80}[:：]|^[^\n,]{1,80}(?:,[^\n,]{1,40})?(?=\n)/.exec(text)?.[0] ?? '';
  const title = isTitle(opening) ? opening : '';
  const people = peopleIn(text.slice(title.length).trim())?.map(cellsOf);
  return people && title ? [[title], ...people] : people;
}
