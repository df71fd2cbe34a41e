import type { Transaction } from '../roster/transaction.ts';
import { upgradeEntry } from './log/formats.ts';
import { tombstoneIdsOf } from './log/tombstones.ts';
import type { Play } from './play.ts';
import type { Entry } from './table/table.ts';

/** Who sits with this person in a running game that has secrets. */
export async function secretOpponentsOf(
  { registry }: Play,
  tx: Transaction,
  userId: string,
): Promise<Set<string>> {
  const games = await tx.game.findMany({
    where: { status: 'RUNNING', players: { some: { userId, acknowledged: false } } },
    omit: { seed: true },
    include: { entries: { where: { version: 1 }, select: { format: true, tableEvents: true } } },
  });
  const ids = new Set(games.flatMap(tombstoneIdsOf).filter((id) => id !== null));
  const deleted = await tx.tombstone.findMany({ where: { id: { in: [...ids] } } });

  const opponents = games.flatMap((game) => {
    const [first] = game.entries;
    if (!first || deleted.some(({ id }) => tombstoneIdsOf(game).includes(id))) return [];
    const definition = registry.get(game.kind);
    const [opening] = upgradeEntry(definition, game.id, first.format, first as unknown as Entry).tableEvents;
    if (opening?.type !== 'Opened' || !definition.rules.hasSecrets(opening.setup.options.houseRules))
      return [];
    return opening.setup.seats.flatMap(({ ownerId }) => ownerId ?? []);
  });
  return new Set(opponents);
}
