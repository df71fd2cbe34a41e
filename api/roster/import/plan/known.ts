import { type Group, Prisma } from '../../../generated/prisma/client.ts';
import { placeIn, requireCourse } from '../../course-access.ts';
import { BUILT_IN_GROUPS } from '../../groups/built-in-groups.ts';
import { type Member, PEOPLE_A_QUERY } from '../../people/members.ts';
import { COURSES_COLUMN, isStaff, type Person } from '../../people/person.ts';
import { knowsDetails, managesPerson, seesGroup, seesPerson } from '../../permissions.ts';
import type { Transaction } from '../../transaction.ts';
import { nameWords } from './names.ts';

/** One that the import will make is `staged`. */
export type NamedGroup = Pick<Group, 'id' | 'name' | 'nameKey' | 'role' | 'builtIn' | 'courseId' | 'staged'>;
export type Known = Awaited<ReturnType<typeof loadKnown>>;
export type KnownPerson = ReturnType<typeof asKnownTo>;
type Stored = Omit<Person, 'kind' | 'roles'> & Pick<Member, 'username' | 'idNumber' | 'email'>;

/** A number in a class list says nothing of who has it in another course. */
const ROLL_NUMBER = /^\d{1,4}$/;
/** Stands in for the details of someone in another teacher's course, so that none can reach a preview. */
const STRANGER = {
  name: '',
  idNumber: null,
  email: null,
  active: true,
  courses: [],
  roles: ['STUDENT' as const],
};

function asKnownTo(manager: Person, courseId: string | null, stored: Stored, groups: Group[]) {
  const whole = { ...stored, roles: groups.flatMap(({ role }) => role ?? []) };
  const isHidden = !seesPerson(manager, whole);
  const person = isHidden ? { ...whole, ...STRANGER, groupIds: [BUILT_IN_GROUPS.STUDENT.id] } : whole;
  const classes = isHidden ? [] : groups.filter(({ builtIn }) => !builtIn);
  const isAway = courseId !== null && person.homeId !== null && person.homeId !== courseId;
  return {
    ...person,
    words: nameWords(stored.name),
    classes: classes.flatMap((group) => (seesGroup(manager, group) ? group.name : [])),
    /** A course's section carries on the class of the same name outside any course. */
    classKeys: classes.flatMap((group) => ([courseId, null].includes(group.courseId) ? group.nameKey : [])),
    /** All that the importer may know is that the username is taken. No preview may depend on their `words`. */
    isHidden,
    /** The importer may read their ids, and so find them by those. */
    isManaged: !isHidden && knowsDetails(manager, person),
    /** Their home is elsewhere: they can be enrolled, and nothing of them changes. */
    isForeign: isHidden
      ? courseId !== null && !ROLL_NUMBER.test(person.username)
      : !isStaff(person) && (isAway || !managesPerson(manager, person)),
    isEnrolled: placeIn(person, courseId) !== undefined,
  };
}

/** All that an import knows of the roster, oldest first. It is read a page at a time, so that moves get their turn. */
export async function loadKnown(tx: Transaction, manager: Person, courseId: string | null) {
  const course = courseId === null ? null : await requireCourse(tx, manager, courseId, 'own');
  const groups = await tx.group.findMany({ where: { staged: false } });
  const groupById = new Map(groups.map((group) => [group.id, group]));
  const nameable = groups.filter((group) => group.builtIn || group.courseId === courseId);
  const people: KnownPerson[] = [];
  for (;;) {
    // One statement a page, where Prisma would send one for each relation and join them here.
    const page = await tx.$queryRaw<Stored[]>`
      SELECT id, name, username, "idNumber", email, "deactivatedAt" IS NULL AS active,
        ARRAY(SELECT "groupId" FROM "Membership" WHERE "userId" = "User".id) AS "groupIds",
        "homeId", ${Prisma.raw(COURSES_COLUMN)}
      FROM "User" WHERE kind = 'MEMBER' AND id > ${people.at(-1)?.id ?? ''}
        AND NOT EXISTS (SELECT FROM "StagedUser" WHERE "userId" = "User".id)
      ORDER BY id LIMIT ${PEOPLE_A_QUERY}`;
    for (const person of page) {
      const theirs = person.groupIds.flatMap((id) => groupById.get(id) ?? []);
      people.push(asKnownTo(manager, courseId, person, theirs));
    }
    if (page.length < PEOPLE_A_QUERY) return { course, people, groups: nameable };
  }
}
