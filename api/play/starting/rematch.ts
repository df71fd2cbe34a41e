import { Refusal } from '../../platform/refusal.ts';
import type { Directory } from '../../roster/people/directory.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import { isPlayer, maySee } from '../table/access.ts';
import type { Registry } from '../definition/definition.ts';
import type { Starter, StartRequest } from './starter.ts';
import type { Table } from '../table/table.ts';

const sameAgain = (asker: Person, { header, seats, options, turnSeconds, coach }: Table): StartRequest => ({
  kind: header.kind,
  ...options,
  turnSeconds,
  coach,
  seats: seats.map(({ ownerId, bot }, seat) => ({
    ownerId,
    bot: ownerId === null ? bot : null,
    name: header.seatNames[seat],
    invited: ownerId !== null && ownerId !== asker.id && !hasRole(asker, 'TEACHER'),
  })),
});

/** Another game with the same people and settings. */
export class Rematches {
  constructor(private readonly parts: { directory: Directory; registry: Registry; starter: Starter }) {}

  async isOffered(asker: Person, past: Table): Promise<boolean> {
    return past.status !== 'RUNNING' && this.isAllowed(asker, past);
  }

  /** Everyone who asks gets the same game while it runs, so two people tapping at once meet at one table. */
  async start(asker: Person, past: Table): Promise<Table> {
    if (!(await this.isAllowed(asker, past))) {
      throw new Refusal('FORBIDDEN', 'You cannot start another game with these players.', {
        reason: 'NO_REMATCH',
      });
    }
    if (past.status === 'RUNNING') {
      throw new Refusal('ILLEGAL_MOVE', 'The game has not ended yet.', { reason: 'STILL_RUNNING' });
    }
    let latest = past;
    while (latest.status !== 'RUNNING' || !maySee(asker, latest)) {
      latest = await this.parts.starter.start(asker, `rematch:${latest.header.id}`, () =>
        sameAgain(asker, past),
      );
    }
    return latest;
  }

  private async isAllowed(asker: Person, past: Table): Promise<boolean> {
    const { kind, roundId, supervisorId } = past.header;
    if (roundId !== null || !(isPlayer(asker, past) || supervisorId === asker.id)) return false;
    const { directory, registry } = this.parts;
    const owners = await Promise.all(
      past.seats.map(async ({ ownerId }) => (ownerId ? directory.get(ownerId) : null)),
    );
    const allPresent = past.seats.every(({ ownerId }, seat) => ownerId === null || owners[seat]?.active);
    return allPresent && registry.get(kind).mayRematch(asker, { starterId: supervisorId, owners });
  }
}
