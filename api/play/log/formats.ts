import type { GameDefinition } from '../definition/definition.ts';
import { FRESH_SEAT } from '../table/evolve.ts';
import type { Entry, Setup, Snapshot } from '../table/table.ts';

/**
 * The format of the entries and snapshots that this release writes. What is stored is never rewritten: it is
 * upgraded as it is read. Format 1 had no house rules. Its snapshots do not name their format, and do not say how
 * anyone left or what the clock did.
 */
export const FORMAT = 2;

export type StoredSnapshot = Snapshot & { readonly format?: number };

function requireKnown(gameId: string, format: number): void {
  if (format > FORMAT) throw new Error(`Game ${gameId} was written by a newer release`);
}

function withStandardRules<Stored extends Setup>({ houseRules }: GameDefinition, stored: Stored): Stored {
  const options: Partial<Setup['options']> | null = stored.options;
  return { ...stored, options: { cardSource: 'RANDOM', houseRules: houseRules.standard, ...options } };
}

export function upgradeEntry(game: GameDefinition, gameId: string, format: number, entry: Entry): Entry {
  requireKnown(gameId, format);
  if (format === FORMAT) return entry;
  const tableEvents = entry.tableEvents.map((event) =>
    event.type === 'Opened' ? { ...event, setup: withStandardRules(game, event.setup) } : event,
  );
  return { ...entry, tableEvents };
}

/** Null if the snapshot lacks something that only the log can tell. */
export function upgradeSnapshot(
  game: GameDefinition,
  gameId: string,
  stored: StoredSnapshot,
): Snapshot | null {
  const { format = 1, ...snapshot } = stored;
  requireKnown(gameId, format);
  if (format === FORMAT) return snapshot;
  if (
    snapshot.turnSeconds !== null ||
    snapshot.seats.some(({ left, ownerId, bot }) => left || (ownerId && bot))
  )
    return null;
  const seats = snapshot.seats.map((seat) => ({ ...FRESH_SEAT, ...seat, joined: seat.moved }));
  const state = Object.assign({ houseRules: game.houseRules.standard }, snapshot.state);
  return { ...withStandardRules(game, snapshot), seats, timeout: null, state };
}
