import type { Database } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { newToken, sha256 } from '../../platform/secrets.ts';
import { audit } from '../audit.ts';
import { BUILT_IN_GROUPS } from '../groups/built-in-groups.ts';
import { draftPerson, type NewPerson } from '../people/people.ts';
import { changeRoster } from '../transaction.ts';

type FirstPerson = Omit<NewPerson, 'groupIds'>;

const badKey = () =>
  new Refusal(
    'FORBIDDEN',
    'This set-up link is wrong or has been used. Open the one that the console printed.',
    {
      reason: 'BAD_SETUP_KEY',
    },
  );

/** There is no default password: the first account takes a key from the console, or a setting. */
export class FirstAccount {
  constructor(private readonly database: Database) {}

  async isNeeded(): Promise<boolean> {
    return !(await this.database.prisma.user.findFirst({ select: { id: true } }));
  }

  async issueKey(): Promise<string> {
    const key = newToken();
    await this.database.prisma.setupKey.create({ data: { keyHash: sha256(key) } });
    return key;
  }

  async createWithKey(key: string, person: FirstPerson): Promise<string> {
    if (!(await this.database.prisma.setupKey.count({ where: { keyHash: sha256(key) } }))) throw badKey();
    const id = await this.create(person);
    if (!id) throw badKey();
    return id;
  }

  /** Null if there is an account already. */
  async create(person: FirstPerson): Promise<string | null> {
    const data = await draftPerson({
      ...person,
      groupIds: [BUILT_IN_GROUPS.ADMIN.id, BUILT_IN_GROUPS.TEACHER.id],
    });
    return changeRoster(this.database, async (tx) => {
      await tx.setupKey.deleteMany();
      if (await tx.user.findFirst({ select: { id: true } })) return null;
      await tx.user.create({ data, select: { id: true } });
      await audit(tx, null, [{ action: 'PEOPLE_CREATED', userIds: [data.id] }]);
      return data.id;
    });
  }
}
