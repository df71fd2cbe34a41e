// Only a game's own folder and the registry may name that game: in an import, an identifier, a string or a
// comment. oxlint sees imports alone, so this runs beside it.
import { readFileSync } from 'node:fs';
import { filesUnder, inRoot, say } from './shell.mjs';

/** What is searched, and the folder that holds its games and their registry. */
const ROOTS = [
  { root: 'api', games: 'api/games' },
  { root: 'app', games: 'app/lib/games' },
];
/** The models too, though not their migrations, which must name what was once stored. */
const ALSO = ['prisma/models'];
const GENERATED = /^api\/generated\/|^app\/.*(\.svelte-kit\/|\.generated\.)/;

/** Splits camel case and capitals alike, so that a name is found in any spelling but not inside another word. @param {string} text */
const wordsOf = (text) => ` ${(text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).join(' ').toLowerCase()} `;

/**
 * The lines that name a game which is not their file's own.
 * @param {{ path: string, text: string }[]} files
 * @param {string[]} homes the folders that hold games
 */
export function strayNames(files, homes) {
  /** @param {string} path */
  const gameOf = (path) => homes.map((home) => path.match(`^${home}/([^/]+)/`)?.[1]).find(Boolean);
  const games = new Set(files.flatMap(({ path }) => (path.startsWith('api/') && gameOf(path)) || []));
  return files
    .filter(({ path }) => !homes.some((home) => path === `${home}/registry.ts`))
    .flatMap(({ path, text }) => {
      const others = [...games].filter((game) => game !== gameOf(path));
      return text.split('\n').flatMap((line, index) => {
        const words = wordsOf(line);
        const named = others.filter((game) => words.includes(wordsOf(game)));
        return named.map((game) => `${path}:${index + 1} names ${game}: ask the game's definition instead.`);
      });
    });
}

export function checkGameNames() {
  const files = [...ROOTS.map(({ root }) => root), ...ALSO]
    .flatMap((root) => filesUnder(root))
    .filter((path) => !GENERATED.test(path))
    .map((path) => ({ path, text: readFileSync(inRoot(path), 'utf8') }));
  const strays = strayNames(
    files,
    ROOTS.map(({ games }) => games),
  );
  for (const stray of strays) say(stray);
  return strays.length === 0;
}
