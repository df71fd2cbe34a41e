import { fold } from '../../platform/text.ts';
import { isStaffRole, type Role } from '../person.ts';
import type { ListedPerson } from './reading.ts';
import type { Stored, StoredPerson } from './stored.ts';

export interface NamedGroup {
  id: string;
  name: string;
  role: Role | null;
  builtIn: boolean;
  isNew: boolean;
}

export interface Row {
  listed: ListedPerson;
  groups: NamedGroup[];
  match?: StoredPerson;
  /** Someone else has this name, and the file gives no id to tell them apart. */
  hasNamesake?: boolean;
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * Finds who each row is. A username settles it. A name alone matches a namesake, each once, unless their
 * classes disagree: two children sharing an account is worse than a spare account.
 */
export function matchRows(rows: Row[], stored: Stored, ignoreClasses: boolean): void {
  const byUsername = new Map(stored.people.map((person) => [person.username, person]));
  for (const row of rows) row.match = byUsername.get(row.listed.username ?? '');
  const claimed = new Set(rows.map(({ match }) => match));
  const groups = new Map(stored.groups.map((group) => [group.id, group]));

  const isIn = (person: StoredPerson) => (group: NamedGroup) => person.groupIds.includes(group.id);
  function couldBe(row: Row, person: StoredPerson): boolean {
    const theirs = person.groupIds.flatMap((id) => groups.get(id) ?? []);
    const isStaffOnly =
      theirs.some(({ role }) => isStaffRole(role)) && !theirs.some(({ role }) => role === 'STUDENT');
    if (isStaffOnly) return row.groups.some(({ role }) => isStaffRole(role));
    const classes = row.groups.filter(({ builtIn }) => !builtIn);
    return (
      ignoreClasses ||
      classes.length === 0 ||
      theirs.every(({ builtIn }) => builtIn) ||
      classes.some(isIn(person))
    );
  }
  const isAlready = (row: Row, person: StoredPerson) =>
    couldBe(row, person) && row.groups.every(isIn(person));
  const isExactly = (row: Row, person: StoredPerson) =>
    person.name === row.listed.name && isAlready(row, person);

  const namesakes = groupBy(stored.people, ({ nameKey }) => nameKey);
  const nameless = rows.filter(({ listed }) => listed.username === null);
  for (const [nameKey, sameName] of groupBy(nameless, ({ listed }) => fold(listed.name))) {
    const people = namesakes.get(nameKey) ?? [];
    const free = people
      .filter((person) => !claimed.has(person))
      .sort((a, b) => Number(b.active) - Number(a.active));
    // The rows that say most choose first, so that the same file again finds everyone where it put them.
    const choosers = sameName.toSorted((a, b) => b.groups.length - a.groups.length);
    for (const fits of [isExactly, isAlready, couldBe]) {
      for (const row of choosers.filter(({ match }) => !match)) {
        const at = free.findIndex((person) => fits(row, person));
        if (at >= 0) [row.match] = free.splice(at, 1);
      }
    }
    for (const row of sameName) row.hasNamesake = !row.match && people.length + sameName.length > 1;
  }
}
