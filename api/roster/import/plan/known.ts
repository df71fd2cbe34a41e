import { type Course, type Group, Prisma } from '../../../generated/prisma/client.ts';
import { placeIn, requireCourse } from '../../course-access.ts';
import { BUILT_IN_GROUPS } from '../../groups/built-in-groups.ts';
import { type Member, PEOPLE_A_QUERY } from '../../people/members.ts';
import { COURSES_COLUMN, isStaff, type Person, type Role } from '../../people/person.ts';
import { knowsDetails, managesPerson, seesGroup, seesPerson } from '../../permissions.ts';
import type { Transaction } from '../../transaction.ts';
import { nameWords } from './names.ts';

/** One that the import will make is `staged`. */
export type NamedGroup = Pick<Group, 'id' | 'name' | 'nameKey' | 'role' | 'builtIn' | 'courseId' | 'staged'>;
export type Known = Awaited<ReturnType<typeof loadKnown>>;

type Details = Pick<
  Member & Person,
  'id' | 'name' | 'username' | 'idNumber' | 'email' | 'active' | 'groupIds'
>;
type Stored = Details & Pick<Person, 'homeId' | 'courses'>;

export interface KnownPerson extends Details {
  words: string[];
  roles: Role[];
  classes: string[];
  /** The name keys of their classes outside any course, which a course's section of the same name carries on. */
  outsideClasses?: string[];
  /** The importer may read their ids, and so find them by those. */
  isManaged: boolean;
  /** Their home is elsewhere: they can be enrolled, and nothing of them changes. */
  isForeign?: boolean;
  /** All that the importer may know is that the username is taken. No preview may depend on their `words`. */
  isHidden?: boolean;
  isEnrolled?: boolean;
}

/** A number in a class list says nothing of who has it in another course. */
const ROLL_NUMBER = /^\d{1,4}$/;

/** Stands in for someone of another teacher's course, so that nothing more of them can reach a preview. */
const stranger = ({ id, username, name }: Stored, course: Course | null): KnownPerson => ({
  id,
  username,
  name: '',
  words: nameWords(name),
  idNumber: null,
  email: null,
  active: true,
  groupIds: [BUILT_IN_GROUPS.STUDENT.id],
  roles: ['STUDENT'],
  classes: [],
  isManaged: false,
  isHidden: true,
  isForeign: course !== null && !ROLL_NUMBER.test(username),
});

function asKnownTo(manager: Person, course: Course | null, stored: Stored, groups: Group[]): KnownPerson {
  const person = { ...stored, roles: groups.flatMap(({ role }) => role ?? []) };
  if (!seesPerson(manager, person)) return stranger(stored, course);
  const isAway = course !== null && person.homeId !== null && person.homeId !== course.id;
  return {
    ...person,
    words: nameWords(person.name),
    classes: groups.flatMap((group) => (!group.builtIn && seesGroup(manager, group) ? group.name : [])),
    outsideClasses: groups.flatMap(({ builtIn, courseId, nameKey }) =>
      course && !builtIn && !courseId ? nameKey : [],
    ),
    isManaged: knowsDetails(manager, person),
    isForeign: !isStaff(person) && (isAway || !managesPerson(manager, person)),
    isEnrolled: course !== null && placeIn(person, course.id) !== undefined,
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
      people.push(asKnownTo(manager, course, person, theirs));
    }
    if (page.length < PEOPLE_A_QUERY) return { course, people, groups: nameable };
  }
}
