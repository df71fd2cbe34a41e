import { usernameKey } from '../../people/usernames.ts';
import type { Layout } from './layout.ts';
import { withoutListMarker } from '../file/plain-list.ts';
import type { ColumnKind } from '../reading.ts';

export interface PersonCells {
  name: string;
  /** Empty when the row gives none. */
  username: string;
  groups: string[];
}

const HAN = /^[\p{sc=Han}·]+$/u;
const CYRILLIC = /\p{sc=Cyrillic}/u;

/** What offices type into a cell that has no value. */
const NOTHING = /^([-–—]+|n\/a|#n\/a|null|нет|无|no groups|нет групп|无小组)$/i;

function joinName(parts: string[]): string {
  const written = parts.filter(Boolean);
  return written.join(written.every((part) => HAN.test(part)) ? '' : ' ');
}

/** Each script has its own order. */
function nameFromParts(given: string, family: string, patronymic: string): string {
  if (CYRILLIC.test(family || given)) return joinName([family, given, patronymic]);
  return joinName(HAN.test(family + given) ? [family, given] : [given, family]);
}

/** Moodle joins groups with ", ". Our export does too, and quotes a name that would not survive that. */
export const joinGroupList = (groups: string[]): string =>
  groups.map((name) => (/, |^"/.test(name) ? `"${name.replaceAll('"', '""')}"` : name)).join(', ');

const splitGroupList = (cell: string): string[] =>
  [...cell.matchAll(/(?:"((?:[^"]|"")+)"|(.+?))(?:, |$)/g)].map(
    ([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain.trim(),
  );

export function personCells(row: string[], { kinds, isOurs }: Layout): PersonCells {
  const hasValue = (cell: string) => cell !== '' && (isOurs || !NOTHING.test(cell));
  const all = (kind: ColumnKind) => row.filter((cell, column) => cell && kinds[column] === kind);
  const first = (kind: ColumnKind) => all(kind).find(hasValue) ?? '';
  const username = usernameKey(first('USERNAME') || first('ID_NUMBER') || first('EMAIL'));
  const name =
    joinName(all('NAME')) || nameFromParts(first('GIVEN_NAME'), first('FAMILY_NAME'), first('PATRONYMIC'));
  const groups = row.flatMap((cell, column) => {
    if (kinds[column] === 'GROUP_LIST') return splitGroupList(cell);
    return kinds[column] === 'GROUP' ? [cell] : [];
  });
  return {
    name: username ? name : withoutListMarker(name),
    username,
    groups: groups.filter(hasValue),
  };
}
