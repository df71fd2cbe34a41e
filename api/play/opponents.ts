import type { Play } from './play.ts';
import { ownerIdsOf } from './table/table.ts';

/** Who sits with this person in a running game that has secrets. */
export const secretOpponentsOf = ({ tables, registry }: Play, personId: string): Set<string> =>
  new Set(
    tables
      .runningOwnedBy(personId)
      .filter(({ header }) => registry.get(header.kind).rules.reveals)
      .flatMap(ownerIdsOf),
  );
