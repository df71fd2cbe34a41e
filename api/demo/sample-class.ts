import { newToken } from '../platform/secrets.ts';
import { BUILT_IN_GROUPS } from '../roster/groups/built-in-groups.ts';
import type { Role } from '../roster/people/person.ts';
import type { Roster } from '../roster/roster.ts';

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

/** Fills an empty database with invented people. Nobody knows a password of theirs. */
export async function createSampleClass(roster: Roster): Promise<SampleClass> {
  const teacherId = await roster.firstAccount.create({
    username: 'teacher',
    name: 'Maria Keller',
    password: newToken(),
  });
  const teacher = teacherId && (await roster.directory.get(teacherId));
  if (!teacher) throw new Error('The demo needs an empty database');

  const groupId = await roster.groups.create(teacher, 'Economics 101', null);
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
