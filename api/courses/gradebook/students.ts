import { describePeople } from '../../lessons/export/people.ts';
import { compareNames } from '../../lessons/room.ts';
import type { Database } from '../../platform/database/database.ts';
import { groupBy } from '../../platform/structures/collections.ts';
import type { Person } from '../../roster/people/person.ts';
import { peopleWhere } from '../../roster/people/search.ts';

/** By what another gradebook knows a student. The most dependable comes first. */
export const MATCH_KEYS = ['ID_NUMBER', 'EMAIL', 'USERNAME'] as const;

export type MatchKey = (typeof MATCH_KEYS)[number];

export interface Section {
  readonly id: string;
  readonly name: string;
}

export interface Student {
  readonly id: string;
  readonly name: string;
  readonly username: string | null;
  readonly idNumber: string | null;
  readonly email: string | null;
  readonly sections: readonly Section[];
  /** Only those that can be nobody else's: not a username that was made up here, nor what two students share. */
  readonly keys: Readonly<Partial<Record<MatchKey, string>>>;
}

export const sectionNamesOf = ({ sections }: Student): string[] => sections.map(({ name }) => name);

/** Those in no section come last. */
const bySection = (a: Student, b: Student): number =>
  Number(a.sections.length === 0) - Number(b.sections.length === 0) ||
  compareNames(sectionNamesOf(a).join(), sectionNamesOf(b).join());

function withoutShared(students: readonly Student[]): Student[] {
  const holders = new Map(
    MATCH_KEYS.map((key) => [key, groupBy(students, ({ keys }) => keys[key]?.toLowerCase())]),
  );
  const isOwn = (key: MatchKey, value?: string) =>
    value && holders.get(key)?.get(value.toLowerCase())?.length === 1;
  return students.map((student) => ({
    ...student,
    keys: Object.fromEntries(
      MATCH_KEYS.flatMap((key) => (isOwn(key, student.keys[key]) ? [[key, student.keys[key]]] : [])),
    ),
  }));
}

/** The course's active students, by section and then by name, with the details that the viewer may see. */
export async function studentsOf(database: Database, viewer: Person, courseId: string): Promise<Student[]> {
  const { prisma } = database;
  const enrolled = await prisma.user.findMany({
    where: peopleWhere(viewer, { courseId }),
    select: { id: true, usernameMadeUp: true },
  });
  const madeUp = new Set(enrolled.filter(({ usernameMadeUp }) => usernameMadeUp).map(({ id }) => id));
  const memberships = await prisma.membership.findMany({
    where: { group: { courseId, staged: false } },
    select: { userId: true, group: { select: { id: true, name: true } } },
  });
  const sectionsOf = groupBy(memberships, ({ userId }) => userId);
  const people = await describePeople(
    database,
    viewer,
    enrolled.map(({ id }) => id),
    courseId,
  );
  const students = people.map(({ id, name, username, idNumber, email }) => ({
    id,
    name,
    username,
    idNumber,
    email,
    sections: (sectionsOf.get(id) ?? [])
      .map(({ group }) => group)
      .sort((a, b) => compareNames(a.name, b.name)),
    keys: {
      ID_NUMBER: idNumber ?? undefined,
      EMAIL: email ?? undefined,
      USERNAME: (!madeUp.has(id) && username) || undefined,
    },
  }));
  return withoutShared(students).sort(bySection);
}

/** The key that most of them have. */
export function commonestKey(students: readonly Student[]): MatchKey {
  const holders = (key: MatchKey) => students.filter(({ keys }) => keys[key]).length;
  return MATCH_KEYS.reduce((best, key) => (holders(key) > holders(best) ? key : best));
}
