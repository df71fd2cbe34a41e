// Runs before each file of the projects whose workers go on from one file to the next, modules and all.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { inject, vi } from 'vitest';

// A module that is loaded already cannot be mocked later. The draws stay fair until a test rigs them.
vi.mock('../../../api/play/table/draws.ts', async (original) => {
  const [{ riggedDraws }, { loaded }] = await Promise.all([
    import('../actors/seeds.ts'),
    import('../actors/dice.ts'),
  ]);
  return loaded(riggedDraws(await original()));
});

// V8 shares a WebAssembly module's code between threads while one holds it, so each database starts compiled.
if (!inject('postgresUrl')) {
  const pglite = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
  globalThis.compiledPostgres ??= await WebAssembly.compile(readFileSync(join(pglite, 'pglite.wasm')));
}
