import type { Database } from '../platform/database.ts';
import { newId } from '../platform/ids.ts';
import { Refusal } from '../platform/refusal.ts';
import { cleanLine, fold } from '../platform/text.ts';
import { builtInRoleNamed } from './built-in-groups.ts';
import { requireManagesGroup } from './permissions.ts';
import type { Person, Role } from './person.ts';
import { changeRoster } from './transaction.ts';

export const noSuchGroup = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such group.', { reason: 'NO_SUCH_GROUP' });

export class Groups {
  constructor(private readonly database: Database) {}

  async create(manager: Person, typedName: string, role: Role | null): Promise<string> {
    requireManagesGroup(manager, { role });
    const name = cleanLine(typedName, 'name');
    const data = { id: newId(), name, nameKey: fold(name), role };
    await changeRoster(this.database, async (tx) => {
      if (builtInRoleNamed(name) || (await tx.group.findUnique({ where: { nameKey: data.nameKey } }))) {
        throw new Refusal('CONFLICT', `There is already a group called ${name}.`, {
          reason: 'GROUP_NAME_TAKEN',
          name,
        });
      }
      await tx.group.create({ data });
    });
    return data.id;
  }
}
