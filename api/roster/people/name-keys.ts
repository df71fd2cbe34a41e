import type { Database } from '../../platform/database/database.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import { searchKey } from '../../platform/text.ts';
import { idsOf, PEOPLE_A_QUERY } from './members.ts';

/** Release 0.1.0 left accents and apostrophes in the keys. No migration can fold them: SQL differs by locale. */
export async function refreshNameKeys({ prisma }: Database): Promise<void> {
  // Prisma has no regular expressions, and no update of many rows to different values.
  const unusual = await prisma.$queryRaw<{ id: string; name: string; nameKey: string }[]>`
    SELECT id, name, "nameKey" FROM "User" WHERE kind = 'MEMBER' AND "nameKey" ~ '[^a-z0-9 а-я一-龥]'`;
  const stale = unusual.filter(({ name, nameKey }) => nameKey !== searchKey(name));
  for (const people of chunksOf(stale, PEOPLE_A_QUERY)) {
    const names = people.map(({ name }) => name);
    await prisma.$executeRaw`
      UPDATE "User" SET "nameKey" = fresh.key
      FROM unnest(${idsOf(people)}::text[], ${names}::text[], ${names.map(searchKey)}::text[]) AS fresh (id, name, key)
      WHERE "User".id = fresh.id AND "User".name = fresh.name`;
  }
}
