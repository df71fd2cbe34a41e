import { createCourse } from '../courses/courses.ts';
import type { Database } from '../platform/database/database.ts';
import { newToken } from '../platform/secrets.ts';
import { BUILT_IN_GROUPS } from '../roster/groups/built-in-groups.ts';
import type { Person, Role } from '../roster/people/person.ts';
import type { Roster } from '../roster/roster.ts';
import { changeRoster } from '../roster/transaction.ts';

/** Whom each one-click sign-in leads to. */
export type DemoAccounts = Readonly<Record<Role, string>>;

export interface SampleClass {
  readonly accounts: DemoAccounts;
  readonly groupId: string;
  /** The student of the one-click sign-in comes first. */
  readonly studentIds: readonly string[];
}

const CLASSMATES = {
  mateo: 'Mateo Silva',
  lin: '林知夏',
  alyona: 'Алёна Вересова',
  priya: 'Priya Nair',
  jonas: 'Jonas Berg',
  amara: 'Amara Okafor',
  timur: 'Тимур Галиев',
};

export async function personOf(roster: Roster, id: string): Promise<Person> {
  const person = await roster.directory.get(id);
  if (!person) throw new Error(`The sample class has lost ${id}`);
  return person;
}

/** Fills an empty database with a course of invented people. Nobody knows a password of theirs. */
export async function createSampleClass(database: Database, roster: Roster): Promise<SampleClass> {
  const teacherId = await roster.firstAccount.create({
    username: 'teacher',
    name: 'Maria Keller',
    password: newToken(),
  });
  if (!teacherId) throw new Error('The demo needs an empty database');
  const founder = await personOf(roster, teacherId);
  const course = await changeRoster(database, (tx) => createCourse(tx, founder, 'Economics 101'));
  await roster.directory.changed([teacherId]);
  const teacher = await personOf(roster, teacherId);

  // The section brings its people and its lesson into the course.
  const groupId = await roster.groups.create(teacher, 'Monday seminar', null, course.id);
  const groupIds = [BUILT_IN_GROUPS.STUDENT.id, groupId];
  const studentId = await roster.people.create(teacher, {
    username: 'student',
    name: 'Alex Morgan',
    groupIds,
  });
  const studentIds = [studentId];
  for (const [username, name] of Object.entries(CLASSMATES))
    studentIds.push(await roster.people.create(teacher, { username, name, groupIds }));
  const dealerId = await roster.people.create(teacher, {
    username: 'dealer',
    name: 'Victor Hale',
    groupIds: [BUILT_IN_GROUPS.DEALER.id],
  });
  const accounts = { ADMIN: teacher.id, TEACHER: teacher.id, STUDENT: studentId, DEALER: dealerId };
  return { accounts, groupId, studentIds };
}
