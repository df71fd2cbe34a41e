import { newId } from '../../../platform/ids.ts';
import { sha256 } from '../../../platform/secrets.ts';
import { fold } from '../../../platform/text.ts';
import { BUILT_IN_GROUPS, builtInRoleNamed } from '../../groups/built-in-groups.ts';
import { managesGroup, managesPerson } from '../../permissions.ts';
import { isStaffRole, type Person, type Role } from '../../people/person.ts';
import { matchRows, type NamedGroup, type Row } from './identity.ts';
import { type Problem, problem } from '../problems.ts';
import type { ListedPerson, Reading } from '../reading.ts';
import type { Stored } from './known.ts';
import { visibleText } from '../visible-text.ts';

export interface PlannedPerson extends Omit<ListedPerson, 'username' | 'usernameStem'> {
  id: string;
  username: string;
  status: 'NEW' | 'CHANGED' | 'UNCHANGED';
  previousName: string | null;
  joins: NamedGroup[];
  staffRoles: Role[];
  hasNamesake: boolean;
  deactivated: boolean;
  canManage: boolean;
}

/** All that an import would store. */
export interface Plan {
  people: PlannedPerson[];
  newGroups: NamedGroup[];
  problems: Problem[];
  /** The same for two plans that store the same. */
  fingerprint: string;
}

function groupFinder(stored: Stored): (name: string) => NamedGroup {
  const known = new Map<string, NamedGroup>(
    stored.groups.map((group) => [group.nameKey, { ...group, isNew: false }]),
  );
  return (name) => {
    const key = fold(name);
    const role = known.has(key) ? undefined : builtInRoleNamed(name);
    const existing = known.get(role ? fold(BUILT_IN_GROUPS[role].names[0]) : key);
    const group = existing ?? { id: newId(), name, role: null, builtIn: false, isNew: true };
    known.set(key, group);
    return group;
  };
}

function usernameMaker(taken: Set<string | null>): (stem: string) => string {
  const lastSuffix = new Map<string, number>();
  return (stem) => {
    let suffix = lastSuffix.get(stem) ?? 1;
    let username = stem;
    while (taken.has(username)) username = `${stem}${++suffix}`;
    lastSuffix.set(stem, suffix);
    taken.add(username);
    return username;
  };
}

const fingerprintOf = (people: PlannedPerson[]) =>
  sha256(
    JSON.stringify(
      people.map(({ id, status, name, username, previousName, joins }) => [
        status === 'NEW' || id,
        [name, username, previousName],
        joins.map((group) => [group.isNew ? group.name : group.id, group.role]),
      ]),
    ),
  );

export function planImport(manager: Person, reading: Reading, stored: Stored, ignoreClasses: boolean): Plan {
  const groupNamed = groupFinder(stored);
  const students = groupNamed(BUILT_IN_GROUPS.STUDENT.names[0]);
  const roleOfGroup = new Map(stored.groups.map(({ id, role }) => [id, role]));
  const makeUsername = usernameMaker(
    new Set([...stored.people, ...reading.people].map(({ username }) => username)),
  );
  const rows = reading.people.map((listed): Row => ({ listed, groups: listed.groups.map(groupNamed) }));
  matchRows(rows, stored, ignoreClasses);

  const problems = [...reading.problems];
  const people = rows.map(({ listed, groups, match, hasNamesake = false }): PlannedPerson => {
    const { row, sheet, name } = listed;
    const roles = match?.groupIds.flatMap((id) => roleOfGroup.get(id) ?? []) ?? [];
    const isMadeStaff = groups.some(({ builtIn, role }) => builtIn && isStaffRole(role));
    const becomesStudent = !isMadeStaff && roles.length === 0 && !reading.listsAllGroups;
    const joins = [...new Set(becomesStudent ? [...groups, students] : groups)].filter(
      ({ id }) => !match?.groupIds.includes(id),
    );
    const previousName = match && match.name !== name && visibleText(match.name) !== name ? match.name : null;
    const status = !match ? 'NEW' : previousName || joins.length > 0 ? 'CHANGED' : 'UNCHANGED';

    const isManaged = managesPerson(manager, { roles });
    const barred = joins.find((group) => !managesGroup(manager, group));
    if (barred) problems.push(problem('STAFF_GROUP', { row, sheet, value: barred.name }));
    else if (status === 'CHANGED' && !isManaged)
      problems.push(problem('STAFF_PERSON', { row, sheet, value: name }));

    const knownAs = match && (isManaged ? match.username : '');
    return {
      // A guessed username must not tell a teacher which member of staff has it.
      id: match && (isManaged || status === 'UNCHANGED') ? match.id : newId(),
      row,
      sheet,
      name,
      username: listed.username ?? knownAs ?? makeUsername(listed.usernameStem),
      groups: listed.groups,
      status,
      previousName: isManaged ? previousName : null,
      joins,
      staffRoles: [...new Set(joins.flatMap(({ role }) => (role && isStaffRole(role) ? role : [])))],
      hasNamesake,
      deactivated: match?.active === false,
      canManage: isManaged,
    };
  });

  return {
    people,
    newGroups: [...new Set(people.flatMap(({ joins }) => joins))].filter(({ isNew }) => isNew),
    problems: problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)),
    fingerprint: fingerprintOf(people),
  };
}
