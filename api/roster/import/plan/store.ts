import { chunksOf, groupBy } from '../../../platform/structures/collections.ts';
import { searchKey } from '../../../platform/text.ts';
import { aboutGroup, audit, type Change } from '../../audit.ts';
import { idsOf } from '../../people/members.ts';
import { DETAIL_CHANGES } from '../../people/people.ts';
import type { Person } from '../../people/person.ts';
import { voidUntrustedCredentials } from '../../people/staff.ts';
import type { Step, Transaction } from '../../transaction.ts';
import { DETAILS, type Plan, type PlannedPerson } from './plan.ts';

export type Progress = { written: number; total: number };

const PEOPLE_A_STEP = 200;

const isNew = ({ status }: PlannedPerson) => status === 'NEW';
/** A hidden admin or dealer would still count as one. */
const canBeStaged = (person: PlannedPerson) => isNew(person) && person.staffRoles.length === 0;

const enrolledIds = (people: PlannedPerson[]) => idsOf(people.filter(({ enrols }) => enrols));

/** A column at a time: Prisma has no upsert of many rows, and would look at each of thousands while moves wait. */
async function storePeople(tx: Transaction, { course }: Plan, people: PlannedPerson[]): Promise<void> {
  const written = people.filter((person) => isNew(person) || person.previous.size > 0);
  const [names, usernames, idNumbers, emails] = DETAILS.map((detail) =>
    written.map((person) => person[detail]),
  );
  const homeIds = written.map(({ enrols }) => (enrols && course?.id) || null);
  await tx.$executeRaw`
    INSERT INTO "User" (id, name, "nameKey", username, "idNumber", email, "homeId", "usernameMadeUp")
    SELECT * FROM unnest(${idsOf(written)}::text[], ${names}::text[], ${written.map(({ name }) => searchKey(name))}::text[],
                         ${usernames}::text[], ${idNumbers}::text[], ${emails}::text[], ${homeIds}::text[],
                         ${written.map(({ usernameMadeUp }) => usernameMadeUp)}::boolean[])
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, "nameKey" = excluded."nameKey",
      username = excluded.username, "idNumber" = excluded."idNumber", email = excluded.email`;

  const groupIds = people.flatMap(({ joins }) => idsOf(joins));
  const userIds = people.flatMap(({ id, joins }) => joins.map(() => id));
  await tx.$executeRaw`
    INSERT INTO "Membership" ("groupId", "userId") SELECT * FROM unnest(${groupIds}::text[], ${userIds}::text[])`;
  if (!course) return;
  await tx.$executeRaw`
    INSERT INTO "CourseMember" ("courseId", "userId") SELECT ${course.id}, unnest(${enrolledIds(people)}::text[])
    ON CONFLICT DO NOTHING`;
}

function changesOf({ course, people, newGroups }: Plan): Change[] {
  const changes: Change[] = [{ action: 'PEOPLE_CREATED', userIds: idsOf(people.filter(isNew)) }];
  for (const [detail, action] of DETAIL_CHANGES) {
    // Whatever was replaced gets an entry of its own, which erasing its person clears.
    const changed = people.filter(({ previous }) => previous.has(detail));
    for (const some of groupBy(changed, ({ id, previous }) => previous.get(detail) && id).values())
      changes.push({ action, userIds: idsOf(some), previous: some[0].previous.get(detail) });
  }
  changes.push({ action: 'STUDENTS_ENROLLED', userIds: enrolledIds(people), courseTitle: course?.title });
  for (const group of newGroups) changes.push({ action: 'GROUP_CREATED', ...aboutGroup(group) });
  const joinings = people.flatMap(({ id, joins }) => joins.map((group) => ({ id, group })));
  for (const [group, joiners] of groupBy(joinings, (joining) => joining.group))
    changes.push({ action: 'MEMBERS_ADDED', userIds: idsOf(joiners), ...aboutGroup(group) });
  return changes.map((change) => ({ ...change, byImport: true }));
}

/** Takes back what an import that failed, or was cut off by a crash, had written out of sight. */
export async function discardStaged(tx: Transaction): Promise<void> {
  await tx.user.deleteMany({ where: { staged: { isNot: null } } });
  await tx.group.deleteMany({ where: { staged: true } });
}

/** New students are written out of sight, a few at a time, with moves in between. A last short step shows them all. */
export async function storePlan(
  step: Step,
  manager: Person,
  plan: Plan,
  report: (progress: Progress) => void,
) {
  const people = plan.people.filter(({ status }) => status !== 'UNCHANGED');
  const rest = people.filter((person) => !canBeStaged(person));
  let written = 0;
  await step((tx) => tx.group.createMany({ data: plan.newGroups }));
  for (const some of chunksOf(people.filter(canBeStaged), PEOPLE_A_STEP)) {
    await step(async (tx) => {
      await storePeople(tx, plan, some);
      await tx.stagedUser.createMany({ data: some.map(({ id }) => ({ userId: id })) });
    });
    report({ written: (written += some.length), total: people.length });
  }
  await step(async (tx) => {
    await storePeople(tx, plan, rest);
    const vouchedIds = idsOf(plan.people.filter(({ vouchesForUsername }) => vouchesForUsername));
    await tx.user.updateMany({
      where: { usernameMadeUp: true, id: { in: vouchedIds } },
      data: { usernameMadeUp: false },
    });
    const promoted = rest.filter(({ staffRoles }) => staffRoles.length > 0);
    const voided = await voidUntrustedCredentials(tx, idsOf(promoted));
    await audit(tx, manager, [...changesOf(plan), { ...voided, byImport: true }]);
    await tx.stagedUser.deleteMany();
    await tx.group.updateMany({ where: { staged: true }, data: { staged: false } });
  });
}
