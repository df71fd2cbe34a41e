import type { Prisma } from '../../generated/prisma/client.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import { type CsvCell, type CsvDelimiter, writeCsv } from '../../platform/csv.ts';
import type { Database } from '../../platform/database/database.ts';
import { auditExport } from '../audit.ts';
import { ALL_GROUPS } from '../import/table/headings.ts';
import { joinGroupList } from '../import/table/person-cells.ts';
import { idsOf, PEOPLE_A_QUERY } from './members.ts';
import { groupsVisibleTo, taughtBy } from '../permissions.ts';
import type { Person } from './person.ts';
import { teaches } from '../course-access.ts';

/** Those of the matching people whom the manager teaches, as a file that the import reads back unchanged: into the course, if one is given. */
export async function exportRoster(
  { prisma }: Database,
  manager: Person,
  where: Prisma.UserWhereInput,
  delimiter: CsvDelimiter,
  courseId?: string | null,
): Promise<string> {
  const orderBy = [{ nameKey: 'asc' }, { id: 'asc' }] satisfies Prisma.UserOrderByWithRelationInput[];
  const ids = idsOf(
    await prisma.user.findMany({
      where: { AND: [where, taughtBy(manager)] },
      orderBy,
      select: { id: true },
    }),
  );
  const rows: CsvCell[][] = [['Name', 'Username', ALL_GROUPS, 'ID number', 'Email']];
  const inScope = courseId == null ? {} : { OR: [{ courseId }, { builtIn: true }] };
  const memberships = {
    where: { group: { AND: [groupsVisibleTo(manager), inScope] } },
    orderBy: { group: { nameKey: 'asc' } },
    select: { group: { select: { name: true } } },
  } satisfies Prisma.User$membershipsArgs;
  for (const chunk of chunksOf(ids, PEOPLE_A_QUERY)) {
    const select = {
      name: true,
      username: true,
      idNumber: true,
      email: true,
      homeId: true,
      memberships,
    } as const;
    for (const person of await prisma.user.findMany({ where: { id: { in: chunk } }, orderBy, select })) {
      const groups = joinGroupList(person.memberships.map(({ group }) => group.name));
      const details = teaches(manager, person.homeId) ? [person.idNumber, person.email] : [null, null];
      rows.push([person.name, person.username, groups, ...details]);
    }
  }
  await auditExport(prisma, manager, { action: 'ROSTER_EXPORTED', userIds: ids });
  return writeCsv(rows, delimiter);
}
