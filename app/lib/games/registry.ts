import type { GameEntry } from './definition.ts';
import { greed } from './greed/entry.ts';
import { twentyOne } from './twenty-one/entry.ts';
import { unknownGame } from './unknown/entry.ts';

/** A game's folder gives a GameEntry, which fetches all its other parts: see definition.ts. */
export const games: readonly GameEntry[] = [twentyOne, greed];

/** The server may have a game that the app does not. It gets a plain stand-in. */
export const entryFor = ({ kind }: { kind: string }): GameEntry =>
  games.find((entry) => entry.kind === kind) ?? unknownGame(kind);
