import type { Prisma } from '../../generated/prisma/client.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import { type CsvCell, type CsvDelimiter, writeCsv } from '../../platform/csv.ts';
import type { Database } from '../../platform/database/database.ts';
import { audit } from '../audit.ts';
import { ALL_GROUPS } from '../import/table/headings.ts';
import { joinGroupList } from '../import/table/person-cells.ts';
import { idsOf, PEOPLE_A_QUERY } from './members.ts';
import type { Person } from './person.ts';
import { managedBy } from './search.ts';

const DETAILS = `
  SELECT "User".name, username, "idNumber", email,
    coalesce(array_agg("Group".name ORDER BY "Group"."nameKey") FILTER (WHERE "Group".id IS NOT NULL), '{}') AS groups
  FROM "User" LEFT JOIN "Membership" ON "userId" = "User".id LEFT JOIN "Group" ON "Group".id = "groupId"
  WHERE "User".id = ANY($1) GROUP BY "User".id ORDER BY "User"."nameKey", "User".id`;

interface Details {
  name: string;
  username: string;
  idNumber: string | null;
  email: string | null;
  groups: string[];
}

/** Those of the matching people whom the manager manages, as a file that the import reads back unchanged. */
export async function exportRoster(
  { prisma, query }: Database,
  manager: Person,
  where: Prisma.UserWhereInput,
  delimiter: CsvDelimiter,
): Promise<string> {
  const orderBy = [{ nameKey: 'asc' }, { id: 'asc' }] satisfies Prisma.UserOrderByWithRelationInput[];
  const ids = idsOf(
    await prisma.user.findMany({
      where: { AND: [where, managedBy(manager)] },
      orderBy,
      select: { id: true },
    }),
  );
  const rows: CsvCell[][] = [['Name', 'Username', ALL_GROUPS, 'ID number', 'Email']];
  for (const chunk of chunksOf(ids, PEOPLE_A_QUERY)) {
    for (const person of await query<Details>(DETAILS, [chunk])) {
      rows.push([person.name, person.username, joinGroupList(person.groups), person.idNumber, person.email]);
    }
  }
  await audit(prisma, manager, [{ action: 'ROSTER_EXPORTED', userIds: ids }]);
  return writeCsv(rows, delimiter);
}
