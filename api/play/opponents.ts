import type { Play } from './play.ts';
import { hasSecrets } from './table/shown.ts';
import { ownerIdsOf } from './table/table.ts';

/** Who sits with this person in a running game that has secrets. */
export const secretOpponentsOf = ({ tables, registry }: Play, personId: string): Set<string> =>
  new Set(
    tables
      .runningOwnedBy(personId)
      .filter((table) => hasSecrets(registry, table))
      .flatMap(ownerIdsOf),
  );
