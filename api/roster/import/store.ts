import { fold } from '../../platform/text.ts';
import { aboutGroup, audit, type Change } from '../audit.ts';
import { idsOf } from '../members.ts';
import type { Person } from '../person.ts';
import { voidUntrustedCredentials } from '../staff.ts';
import type { Transaction } from '../transaction.ts';
import type { NamedGroup } from './matching.ts';
import type { Plan, PlannedPerson } from './plan.ts';

const PEOPLE_A_STEP = 1000;

const isNew = ({ status }: PlannedPerson) => status === 'NEW';
const isRenamed = ({ previousName }: PlannedPerson) => previousName !== null;

async function storePeople(tx: Transaction, people: PlannedPerson[]): Promise<void> {
  const written = people.filter((person) => isNew(person) || isRenamed(person));
  const names = written.map(({ name }) => name);
  await tx.$executeRaw`
    INSERT INTO "User" (id, username, name, "nameKey")
    SELECT * FROM unnest(${idsOf(written)}::text[], ${written.map(({ username }) => username)}::text[],
                         ${names}::text[], ${names.map(fold)}::text[])
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, "nameKey" = excluded."nameKey"`;

  const groupIds = people.flatMap(({ joins }) => idsOf(joins));
  const userIds = people.flatMap(({ id, joins }) => joins.map(() => id));
  await tx.$executeRaw`
    INSERT INTO "Membership" ("groupId", "userId") SELECT * FROM unnest(${groupIds}::text[], ${userIds}::text[])`;
}

function changesOf({ people, newGroups }: Plan): Change[] {
  const joiners = new Map<NamedGroup, string[]>();
  for (const { id, joins } of people) {
    for (const group of joins) if (!joiners.get(group)?.push(id)) joiners.set(group, [id]);
  }
  const changes: Change[] = [
    { action: 'PEOPLE_CREATED', userIds: idsOf(people.filter(isNew)) },
    { action: 'PEOPLE_RENAMED', userIds: idsOf(people.filter(isRenamed)) },
    ...newGroups.map((group): Change => ({ action: 'GROUP_CREATED', ...aboutGroup(group) })),
    ...[...joiners].map(([group, userIds]): Change => ({
      action: 'MEMBERS_ADDED',
      userIds,
      ...aboutGroup(group),
    })),
  ];
  return changes.map((change) => ({ ...change, byImport: true }));
}

/** Writes a plan in a few bulk statements, since moves wait for the embedded database meanwhile. */
export async function storePlan(
  tx: Transaction,
  manager: Person,
  plan: Plan,
  onProgress: (stored: number, total: number) => void,
): Promise<void> {
  const people = plan.people.filter(({ status }) => status !== 'UNCHANGED');
  await tx.group.createMany({
    data: plan.newGroups.map(({ id, name }) => ({ id, name, nameKey: fold(name) })),
  });
  for (let start = 0; start < people.length; start += PEOPLE_A_STEP) {
    await storePeople(tx, people.slice(start, start + PEOPLE_A_STEP));
    onProgress(Math.min(start + PEOPLE_A_STEP, people.length), people.length);
  }
  await voidUntrustedCredentials(tx, idsOf(people.filter(({ staffRoles }) => staffRoles.length > 0)));
  await audit(tx, manager, changesOf(plan));
}
