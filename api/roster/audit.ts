import type { Prisma } from '../generated/prisma/client.ts';
import { isDiskFull } from '../platform/database/errors.ts';
import { newId } from '../platform/ids.ts';
import type { Role } from './people/person.ts';
import type { Transaction } from './transaction.ts';

export type Change = Omit<Prisma.AuditEntryCreateManyInput, 'id' | 'at' | 'actorId' | 'userIds'> & {
  userIds?: string[];
};

export const aboutGroup = ({ id, name, role }: { id: string; name: string; role: Role | null }) => ({
  groupId: id,
  groupName: name,
  role,
});

/** Logs changes in the transaction that makes them. One that names an empty list of people is none. */
export async function audit(tx: Transaction, actor: { id: string } | null, changes: Change[]): Promise<void> {
  const data = changes
    .filter(({ userIds }) => userIds?.length !== 0)
    .map((change) => ({
      byImport: false,
      ...change,
      userIds: change.userIds ?? [],
      id: newId(),
      actorId: actor?.id,
    }));
  if (data.length === 0) return;
  // As one JSON value: createMany would look at each of an import's thousands of ids while moves wait.
  await tx.$executeRaw`
    INSERT INTO "AuditEntry"
      (id, "actorId", action, "userIds", "groupId", "groupName", "lessonTitle", "courseTitle", role, "previousRole", previous, "byImport")
    SELECT id, "actorId", action, "userIds", "groupId", "groupName", "lessonTitle", "courseTitle", role, "previousRole", previous, "byImport"
    FROM json_populate_recordset(NULL::"AuditEntry", ${JSON.stringify(data)}::text::json)`;
}

/** A full disk is when a teacher most needs a copy, so then the export goes ahead without its entry. */
export async function auditExport(tx: Transaction, actor: { id: string }, change: Change): Promise<void> {
  await audit(tx, actor, [change]).catch((error: unknown) => {
    if (!isDiskFull(error)) throw error;
  });
}
