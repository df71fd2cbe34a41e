import type { GameEntry } from './definition.ts';
import { greed } from './greed/entry.ts';
import { twentyOne } from './twenty-one/entry.ts';

/** A game's folder gives a GameEntry, which loads its GameModule: see definition.ts. */
export const games: readonly GameEntry[] = [twentyOne, greed];

export function entryFor({ __typename }: { __typename: string }): GameEntry {
  const entry = games.find(({ typename }) => typename === __typename);
  if (!entry) throw new Error(`The app knows no game of type ${__typename}.`);
  return entry;
}
