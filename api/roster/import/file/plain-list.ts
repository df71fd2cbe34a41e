import { hasNames, kindsByHeading } from '../table/headings.ts';

/** The patterns backtrack, and nothing longer is a person. */
const MAX_LINE = 400;

const MARKER =
  /^\s*(?:[(（]?\d{1,5}\s*[.)、．）]\s*|[#№]?\d{1,3}[:,]?\s+(?:[–—-]\s+)?|\d{1,3}(?=\p{sc=Han}{2,4}$)(?!.*[班组级])|[①-⑳]\s*|[•·*–—-]\s+)(?=\S)/u;
const WITH_EMAIL = /^(.+?)[\s,–—-]+[<(]?([^\s@<(]+@[^\s@>)]+)[>)]?[,;]?$/;
const AFTER_ID = /^(\d{4,})\s+(\D+)$/;
const BEFORE_ID = /^(\D+?)\s+(\d{5,})$/;
const BEFORE_CLASS = /^(\p{L}[^\d,]* [^\d,]*\p{L}) (\d{1,2} ?\p{L})$/u;

/** Chinese names have no spaces, so spaces part the columns of "2024001 王芳 一班". */
const SPACED_CHINESE = /^(\d+\s+)*\p{sc=Han}{2,4}(\s+[\p{sc=Han}\d]+)*\s+\S*[班级]$/u;

const unquote = (line: string) => /^"((?:[^"]|"")*)"$/.exec(line)?.[1]?.replaceAll('""', '"') ?? line;

const match = (pattern: RegExp, line: string) => (line.length > MAX_LINE ? null : pattern.exec(line));

export const withoutListMarker = (text: string): string => text.replace(MARKER, '');

export function cellsOf(line: string): string[] {
  if (line.length > MAX_LINE) return [line];
  if (SPACED_CHINESE.test(line)) return line.split(/\s+/);
  const [, name, other] = WITH_EMAIL.exec(line) ?? BEFORE_ID.exec(line) ?? [];
  if (name && other) return [unquote(name), other];
  const [, id, rest] = AFTER_ID.exec(line) ?? [];
  return id && rest ? [rest, id] : [line.replace(/[,;，；]$/, '')];
}

/** One person a line, perhaps numbered, perhaps with an e-mail address or an id beside the name. */
export function plainList(text: string): string[][] {
  const lines = text.split('\n').map((line) => unquote(line.trim()));
  const mostly = (pattern: RegExp) =>
    lines.filter((line) => match(pattern, line)).length > lines.filter(Boolean).length / 2;
  if (mostly(BEFORE_CLASS)) return lines.map((line) => match(BEFORE_CLASS, line)?.slice(1) ?? cellsOf(line));
  if (!mostly(MARKER)) return lines.map(cellsOf);
  // The numbers get a column of their own, which tells the titles from the people.
  const first = lines.findIndex((line) => MARKER.test(line));
  return lines.map((line, index) => {
    if (index >= first && line) return [String((index % 999) + 1), ...cellsOf(withoutListMarker(line))];
    return hasNames(kindsByHeading([line])) ? ['№', line, ''] : [line];
  });
}
