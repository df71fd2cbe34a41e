import { groupBy } from '../../../platform/structures/collections.ts';
import { fold } from '../../../platform/text.ts';
import { isStaffRole, type Role } from '../../people/person.ts';
import type { ListedPerson } from '../reading.ts';
import type { Stored, StoredPerson } from './known.ts';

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

interface Candidate {
  person: StoredPerson;
  isStaffOnly: boolean;
  hasClass: boolean;
}

type Fit = (row: Row, candidate: Candidate) => boolean;

/** From the surest kind of match to the least sure. */
function fitsInOrder(ignoreClasses: boolean): Fit[] {
  const couldBe: Fit = ({ groups }, { person, isStaffOnly, hasClass }) => {
    if (isStaffOnly) return groups.some(({ role }) => isStaffRole(role));
    if (ignoreClasses || !hasClass || groups.every(({ builtIn }) => builtIn)) return true;
    return groups.some(({ id, builtIn }) => !builtIn && person.groupIds.includes(id));
  };
  const isAlready: Fit = (row, candidate) =>
    row.groups.every(({ id }) => candidate.person.groupIds.includes(id)) && couldBe(row, candidate);
  const isExactly: Fit = (row, candidate) =>
    candidate.person.name === row.listed.name && isAlready(row, candidate);
  return [isExactly, isAlready, couldBe];
}

/** Beyond this many pairs of namesakes, a row no longer asks others to make room for it. */
const MOST_PAIRS_SEARCHED = 10_000;

/** Rows that say the same are served together, so that thousands of namesakes do not each search them all. */
function firstComers(rows: Row[], candidates: Candidate[], fit: Fit): Map<Candidate, Row> {
  const holders = new Map<Candidate, Row>();
  for (const alike of groupBy(rows, ({ listed }) => [listed.name, ...listed.groups].join('\n')).values()) {
    let next = 0;
    for (const candidate of candidates) {
      const row = alike[next];
      if (!row) break;
      if (holders.has(candidate) || !fit(row, candidate)) continue;
      holders.set(candidate, row);
      next++;
    }
  }
  return holders;
}

/** As many pairs as can be made (Kuhn's algorithm), so that the same file again finds everyone where it put them. */
function mostPairs(rows: Row[], candidates: Candidate[], fit: Fit): Map<Candidate, Row> {
  const holders = firstComers(rows, candidates, fit);
  if (rows.length * candidates.length > MOST_PAIRS_SEARCHED) return holders;
  const place = (row: Row, tried: Set<Candidate>): boolean =>
    candidates.some((candidate) => {
      if (tried.has(candidate) || !fit(row, candidate)) return false;
      const holder = holders.get(candidate);
      tried.add(candidate);
      return (!holder || place(holder, tried)) && holders.set(candidate, row);
    });
  const placed = new Set(holders.values());
  for (const row of rows) if (!placed.has(row)) place(row, new Set());
  return holders;
}

function pair(rows: Row[], candidates: Candidate[], fits: Fit[]): void {
  const free = new Set(candidates);
  const fussiestFirst = rows.toSorted((a, b) => b.groups.length - a.groups.length);
  for (const fit of fits) {
    const unmatched = fussiestFirst.filter(({ match }) => !match);
    for (const [candidate, row] of mostPairs(unmatched, [...free], fit)) {
      row.match = candidate.person;
      free.delete(candidate);
    }
  }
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
  function asCandidate(person: StoredPerson): Candidate {
    const theirs = person.groupIds.flatMap((id) => groups.get(id) ?? []);
    const roles = theirs.map(({ role }) => role);
    const isStaffOnly = roles.some(isStaffRole) && !roles.includes('STUDENT');
    return { person, isStaffOnly, hasClass: theirs.some(({ builtIn }) => !builtIn) };
  }

  const fits = fitsInOrder(ignoreClasses);
  const namesakes = groupBy(stored.people, ({ nameKey }) => nameKey);
  const withoutId = rows.filter(({ listed }) => listed.username === null);
  for (const [nameKey, sameName] of groupBy(withoutId, ({ listed }) => fold(listed.name))) {
    const people = namesakes.get(nameKey) ?? [];
    const free = people
      .filter((person) => !claimed.has(person))
      .toSorted((a, b) => Number(b.active) - Number(a.active));
    if (free.length > 0) pair(sameName, free.map(asCandidate), fits);
    for (const row of sameName) row.hasNamesake = !row.match && people.length + sameName.length > 1;
  }
}
