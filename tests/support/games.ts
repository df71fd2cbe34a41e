import { inject } from 'vitest';
import * as games from '../../api/games/registry.ts';

/** Every registered game. The example game's project leaves the others to the usual run. */
export const gamesUnderTest = Object.values(games).filter(
  ({ kind }) => kind === (inject('onlyGame') ?? kind),
);
