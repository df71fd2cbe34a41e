import { isCleanLine } from '../../../platform/text.ts';
import { usernameKey } from '../../people/usernames.ts';
import { filled } from '../cells.ts';
import type { ColumnKind } from '../reading.ts';
import { EMAIL } from './contents.ts';
import type { Table } from './layout.ts';

export type PersonCells = ReturnType<ReturnType<typeof personReader>>;

/** A list's number or bullet. */
export const MARKER =
  /^\s*(?:[(（]?\d{1,5}\s*[.)、．）]\s*|[#№]?\d{1,3}[:,]?\s+(?:[–—-]\s+)?|\d{1,3}(?=\p{sc=Han}{2,4}$)(?!.*[班组级])|[①-⑳]\s*|[•·*–—-]\s+)(?=\S)/u;
export const ROUNDED = /^\d([.,]\d+)?e\+\d+$/i;
const HAN = /^[\p{sc=Han}·]+$/u;

/** What offices and programs put in a cell that has no value. Nan and Null are names, so a name is not held to the words. */
const BLANK = /^([-–—?]*|#?[Nn]\/[Aa]|#[A-Z/0]+[!?]|NULL|NaN|нет|无)$/;
const NO_VALUE = /^(null|nan|none|na|tb[acd]|no groups|нет групп|无小组)$/i;

const joinName = (parts: string[]) => filled(parts).join(HAN.test(parts.join('')) ? '' : ' ');

/** Moodle joins groups with ", ". Our export does too, and quotes a name that would not survive that. */
export const joinGroupList = (groups: string[]): string =>
  groups.map((name) => (/, |^"/.test(name) ? `"${name.replaceAll('"', '""')}"` : name)).join(', ');

function splitGroupList(cell: string, isOurs: boolean): string[] {
  const items = isOurs ? /(?:"((?:[^"]|"")+)"|(.+?))(?:, |$)/g : /(?:"((?:[^"]|"")+)"|(.+?))(?:[,，、] ?|$)/g;
  return Array.from(
    cell.matchAll(items),
    ([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain.trim(),
  );
}

/** Canvas writes "A and B" and "A, B, and C", but "Money and Banking" is one section unless the file says otherwise. */
function splitSentence(text: string, listed: Set<string>): string[] {
  const [, left = '', right = ''] = /^(.+?) and (.+)$/.exec(text) ?? [];
  const areTwo =
    [left, right].some((part) => listed.has(part)) ||
    right.startsWith(`${left.split(' ')[0]} `) ||
    [left, right].every((part) => /\d/.test(part));
  return left && areTwo ? [left, right] : [text.replace(/^and /, '')];
}

/** Each script has its own order. */
function nameFromParts(given = '', family = '', patronymic = ''): string {
  if (/\p{sc=Cyrillic}/u.test(family || given)) return joinName([family, given, patronymic]);
  return joinName(HAN.test(family + given) ? [family, given] : [given, family]);
}

/** Makes the reader of a row's cells. */
export function personReader({ rows, columns, isOurs, isCanvas }: Table) {
  const hasValue = (cell: string) => cell && (isOurs || !(BLANK.test(cell) || NO_VALUE.test(cell)));
  const sections = new Set(isCanvas ? rows.flat() : []);

  return (row: string[]) => {
    const all = (kind: ColumnKind) => row.filter((cell, at) => columns[at]?.kind === kind && cell);
    const names = (kind: ColumnKind) => all(kind).filter((cell) => isOurs || !BLANK.test(cell));
    const [given, family] = [names('GIVEN_NAME')[0], names('FAMILY_NAME')[0]];
    const name = joinName(names('NAME')) || nameFromParts(given, family, names('PATRONYMIC')[0]);

    // Brightspace puts # before an id, and a program that took it for a number .0 after it.
    const debris = isOurs ? '' : /^#(?=.)|(?<=^\d+)[.,]0+$/g;
    const idUnder = (kind: ColumnKind) => all(kind).find(hasValue)?.replace(debris, '');
    const [login, id, address] = [idUnder('USERNAME'), idUnder('ID_NUMBER'), idUnder('EMAIL')];
    const username = usernameKey(login ?? id ?? address ?? '') || null;

    // "7" and "A" are 7A; "Maths" and "Set 1" keep their space.
    const parts = all('GROUP_PART').filter(hasValue);
    const joined = parts.join(/^\d+\n\p{L}\d?$|\p{sc=Han}/u.test(parts.join('\n')) ? '' : ' ');
    const groups = row.flatMap((cell, at) => {
      const kind = columns[at]?.kind;
      const listed = kind === 'GROUP_LIST' ? splitGroupList(cell, isOurs) : kind === 'GROUP' ? [cell] : [];
      return isCanvas ? listed.flatMap((group) => splitSentence(group, sections)) : listed;
    });
    return {
      // Beside an id, "2 Fast" is a name.
      name: isOurs || (username && /^\d+ /.test(name)) ? name : name.replace(MARKER, ''),
      username,
      // The file's own login, as opposed to an id that stands in for one.
      login: login ? username : null,
      idNumber: id && isCleanLine(id) && !ROUNDED.test(id) ? id : null,
      email: address && isCleanLine(address) && EMAIL.test(address) ? usernameKey(address) : null,
      groups: [...groups, joined].filter(hasValue),
    };
  };
}
