import { newId } from '../../../platform/ids.ts';
import { sha256 } from '../../../platform/secrets.ts';
import { mapInTurns } from '../../../platform/structures/map-in-turns.ts';
import { cleanLine, fold } from '../../../platform/text.ts';
import { BUILT_IN_GROUPS, builtInRoleNamed } from '../../groups/built-in-groups.ts';
import { DETAIL_CHANGES } from '../../people/people.ts';
import { isStaff, isStaffRole, type Person } from '../../people/person.ts';
import { managesGroup } from '../../permissions.ts';
import { problem } from '../problems.ts';
import { visibleText } from '../cells.ts';
import type { Corrections, Reading } from '../reading.ts';
import { fitsStranger, identify } from './identity.ts';
import type { Known, NamedGroup } from './known.ts';
import { nameWords } from './names.ts';
import { usernameMaker } from './username-stem.ts';

export type Plan = Awaited<ReturnType<typeof planImport>>;
export type PlannedPerson = Plan['people'][number];

export const DETAILS = DETAIL_CHANGES.map(([detail]) => detail);

function groupFinder({ groups, course }: Known): (name: string) => NamedGroup {
  const known = new Map<string, NamedGroup>(groups.map((group) => [group.nameKey, group]));
  const ordinary = { role: null, builtIn: false, courseId: course?.id ?? null };
  return (name) => {
    const role = known.has(fold(name)) ? undefined : builtInRoleNamed(name);
    const nameKey = fold(role ? BUILT_IN_GROUPS[role].names[0] : name);
    const group = known.get(nameKey) ?? { ...ordinary, id: newId(), name, nameKey, staged: true };
    known.set(nameKey, group);
    return group;
  };
}

/** All that an import would store. */
export async function planImport(manager: Person, reading: Reading, known: Known, choices: Corrections) {
  const groupNamed = groupFinder(known);
  const common = choices.group?.trim() ? [groupNamed(cleanLine(choices.group, 'name'))] : [];
  const rows = await mapInTurns(reading.people, (row) => {
    return { ...row, named: [...row.groups.map(groupNamed), ...common], words: nameWords(row.name) };
  });
  const taken = new Set(known.people.map(({ username }) => username));
  const makeUsername = usernameMaker(new Set([...taken, ...rows.map(({ username }) => username)]));
  const students = groupNamed(BUILT_IN_GROUPS.STUDENT.names[0]);
  const problems = [...reading.problems];

  const identified = await identify(rows, known.people, !!choices.matchByNameAlone);
  const people = await mapInTurns(identified, ({ match, question, ...row }) => {
    const isForeign = match?.isForeign ?? false;
    const isManaged = !isForeign && (match?.isManaged ?? true);
    const isMadeStaff = row.named.some(({ builtIn, role }) => builtIn && isStaffRole(role));
    const becomesStudent = !isMadeStaff && !isForeign && !match?.roles.length && !reading.listsAllGroups;
    const wanted = new Set(becomesStudent ? [...row.named, students] : row.named);
    const joins = [...wanted].filter(({ id }) => !match?.groupIds.includes(id));

    const staffRoles = [...new Set(joins.flatMap(({ role }) => (role && isStaffRole(role) ? role : [])))];
    const studies = (!isMadeStaff && !(match && isStaff(match))) || joins.some(({ courseId }) => courseId);
    const enrols = !!known.course && !match?.isEnrolled && studies;

    // People keep their username, unless the teacher has said that a new login is theirs.
    const offered = match ? row.answer?.personId && row.login : row.username;
    const username =
      offered && !taken.has(offered) ? offered : (match?.username ?? makeUsername(row.usernameStem));
    const details = {
      name: match?.name && (isForeign || visibleText(match.name) === row.name) ? match.name : row.name,
      username: isManaged ? username : (row.username ?? ''),
      idNumber: isManaged ? (row.idNumber ?? match?.idNumber ?? null) : null,
      email: isManaged ? (row.email ?? match?.email ?? null) : null,
    };
    const changes = DETAILS.filter(
      (key) => match?.[key] !== details[key] && (isManaged || (key === 'name' && !isForeign)),
    );
    const isChanged = enrols || changes.length + joins.length > 0;
    const status: 'NEW' | 'CHANGED' | 'UNCHANGED' = !match ? 'NEW' : isChanged ? 'CHANGED' : 'UNCHANGED';

    const barred = joins.find((group) => !managesGroup(manager, group));
    const isOffLimits = isForeign ? joins.some(({ courseId }) => !courseId) : isChanged && !isManaged;
    const refused = isForeign ? 'OTHER_HOME' : 'STAFF_PERSON';
    const fault = barred ? 'STAFF_GROUP' : isOffLimits ? refused : question;
    if (fault) problems.push(problem(fault, { ...row, value: barred?.name ?? row.name }));
    // Our own export merely repeats a username that we made.
    const isEcho = reading.listsAllGroups && username === match?.username;
    return {
      ...row,
      ...details,
      // A guessed username must not tell a teacher which member of staff has it.
      id: match && (isManaged || isForeign || status === 'UNCHANGED') ? match.id : newId(),
      status,
      joins,
      enrols,
      isForeign,
      isHidden: match?.isHidden ?? false,
      usernameMadeUp: !match && username !== row.username,
      vouchesForUsername: !!match && isManaged && username === row.login && !isEcho,
      /** The details that change, as they were. */
      previous: new Map(match?.isManaged ? changes.map((key) => [key, match[key]]) : []),
      staffRoles,
      deactivated: match?.active === false,
      canManage: isManaged,
    };
  });

  const misfits = identified.filter((row) => row.match?.isHidden && !fitsStranger(row, row.match));
  const effects = people.map((person) => [
    [person.status === 'NEW' || person.id, ...DETAILS.map((detail) => person[detail]), ...person.previous],
    person.joins.map((group) => [group.staged ? group.name : group.id, group.role]),
    person.enrols && known.course?.id,
  ]);
  return {
    course: known.course,
    people,
    newGroups: [...new Set(people.flatMap(({ joins }) => joins))].filter(({ staged }) => staged),
    problems: problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)),
    /** Rows that give a hidden person's username another name. In a preview, these would let names be tried out. */
    lastQuestions: misfits.map((row) => problem('KNOWN_ID', { ...row, value: row.name })),
    /** The same for two plans that store the same. */
    fingerprint: sha256(JSON.stringify(effects)),
  };
}
