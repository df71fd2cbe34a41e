import { expect, test } from 'vitest';
import { strayNames } from '../../api/tooling/game-names.mjs';

const GAMES = ['greed', 'twenty-one'].map((game) => ({ path: `api/games/${game}/index.ts`, text: '' }));
const straysIn = (path, text) => strayNames([...GAMES, { path, text }], ['api/games']);

test.for([
  "import { rules } from '../games/greed/rules.ts';",
  "if (kind === 'TwentyOne') return;",
  'const isGreedGame = true;',
  "format === 'TWENTY_ONE_IN_PAIRS'",
  '// As in Twenty-one.',
])('the lint finds a game in: %s', (line) => {
  expect(straysIn('api/lessons/rounds.ts', `\n${line}`)).toEqual([
    expect.stringContaining('rounds.ts:2 names'),
  ]);
});

test('a game is named by its own folder and the registry, and not by another game', () => {
  expect(straysIn('api/games/greed/rules.ts', 'Greed')).toEqual([]);
  expect(straysIn('api/games/registry.ts', 'greed, twentyOne')).toEqual([]);
  expect(straysIn('api/games/twenty-one/rules.ts', 'Greed')).toHaveLength(1);
  expect(straysIn('api/lessons/rounds.ts', 'They agreed on a greedy search.')).toEqual([]);
});
