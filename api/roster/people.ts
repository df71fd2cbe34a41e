import type { Prisma } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database.ts';
import { newId } from '../platform/ids.ts';
import { Refusal } from '../platform/refusal.ts';
import { cleanLine, fold } from '../platform/text.ts';
import type { Directory } from './directory.ts';
import { noSuchGroup } from './groups.ts';
import { hashPassword } from './passwords.ts';
import { managesRoster, peopleVisibleTo, requireManagesGroup } from './permissions.ts';
import { hasRole, type Person } from './person.ts';
import { changeRoster, type Transaction } from './transaction.ts';

export interface NewPerson {
  readonly username: string;
  readonly name: string;
  readonly password?: string | null;
  readonly groupIds?: readonly string[] | null;
}

export const noSuchPerson = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such person.', { reason: 'NO_SUCH_PERSON' });

export const usernameKey = (username: string): string => username.normalize('NFKC').trim().toLowerCase();

export function cleanUsername(username: string): string {
  const key = cleanLine(usernameKey(username), 'username');
  if (key.includes(' '))
    throw new Refusal('BAD_INPUT', 'A username has no spaces.', { reason: 'USERNAME_SPACES' });
  return key;
}

/** Checks and hashes before any transaction begins, since hashing is slow on purpose. */
export async function draftPerson({ username, name, password, groupIds }: NewPerson) {
  const cleanName = cleanLine(name, 'name');
  return {
    id: newId(),
    username: cleanUsername(username),
    name: cleanName,
    nameKey: fold(cleanName),
    passwordHash: password == null ? null : await hashPassword(password),
    memberships: { create: [...new Set(groupIds)].map((groupId) => ({ groupId })) },
  } satisfies Prisma.UserUncheckedCreateInput;
}

async function requireFreeUsername(tx: Transaction, username: string): Promise<void> {
  if (!(await tx.user.findUnique({ where: { username }, select: { id: true } }))) return;
  throw new Refusal('CONFLICT', `The username ${username} is taken.`, { reason: 'USERNAME_TAKEN', username });
}

export class People {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  async create(manager: Person, input: NewPerson): Promise<string> {
    const draft = await draftPerson(input);
    const groupIds = [...new Set(input.groupIds)];
    await changeRoster(this.database, async (tx) => {
      const groups = await tx.group.findMany({ where: { id: { in: groupIds } } });
      if (groups.length < groupIds.length) throw noSuchGroup();
      for (const group of groups) requireManagesGroup(manager, group);
      await requireFreeUsername(tx, draft.username);
      await tx.user.create({
        data: { ...draft, credentialTrusted: hasRole(manager, 'ADMIN') },
        select: { id: true },
      });
    });
    await this.directory.changed([draft.id]);
    return draft.id;
  }

  /** The people with these ids, in order. Refuses unless each is active and the viewer may see them. */
  async seatable(viewer: Person, ids: readonly string[]): Promise<Person[]> {
    const people = await Promise.all(
      ids.map(async (id) => {
        const person = await this.directory.get(id);
        if (!person?.active || person.kind !== 'MEMBER') throw noSuchPerson();
        return person;
      }),
    );
    const others = [...new Set(ids)].filter((id) => id !== viewer.id);
    if (others.length > 0 && !managesRoster(viewer)) {
      const where = { AND: [{ id: { in: others } }, peopleVisibleTo(viewer)] };
      if ((await this.database.prisma.user.count({ where })) < others.length) throw noSuchPerson();
    }
    return people;
  }
}
