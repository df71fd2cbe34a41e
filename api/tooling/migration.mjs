// Writes the migration that takes prisma/migrations to the models. With --check, fails if one is needed.
// It uses the WebAssembly build of Prisma's schema engine, since the native one is not on the npm registry.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { install } from './install.mjs';
import { fail, filesUnder, inRoot, say } from './shell.mjs';

/** @param {string} file */
const read = (file) => readFileSync(inRoot(file), 'utf8');

async function loadEngine() {
  const entry = import.meta.resolve('@prisma/schema-engine-wasm');
  const glue = await import(new URL('schema_engine_bg.js', entry).href);
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', entry));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  /** @type {() => void} */ (instance.exports.__wbindgen_start)();
  return glue.SchemaEngine;
}

/** The SQL that the migrations lack, or null. @returns {Promise<string | null>} */
async function missingSql() {
  const { PGlite } = await import('@electric-sql/pglite');
  const { bindMigrationAwareSqlAdapterFactory } = await import('@prisma/driver-adapter-utils');
  const { PrismaPGlite } = await import('pglite-prisma-adapter');

  const files = filesUnder('prisma')
    .filter((path) => path.endsWith('.prisma'))
    .map((path) => ({ path, content: read(path) }));
  const migrationDirectories = filesUnder('prisma/migrations')
    .filter((path) => path.endsWith('/migration.sql'))
    .map((path) => ({
      path: basename(dirname(path)),
      migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: read(path) } },
    }));
  const lockfile = { path: 'migration_lock.toml', content: read('prisma/migrations/migration_lock.toml') };

  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(await PGlite.create()));
  const datamodels = files.map(({ path, content }) => [path, content]);
  const engine = await (await loadEngine()).new({ datamodels }, () => {}, adapter);
  const { stdout, exitCode } = await engine.diff({
    from: {
      tag: 'migrations',
      baseDir: 'prisma/migrations',
      migrationDirectories,
      shadowDbInitScript: '',
      lockfile,
    },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

const name = process.argv[2] ?? '';
if (!/^(--check|\w[\w-]*)$/.test(name)) fail('Usage: npm run migration -- <name> | --check');
install();
const sql = await missingSql();

if (sql === null) {
  say('The migrations match the models.');
} else if (name === '--check') {
  fail(`${sql}\nThe migrations lack the SQL above. Run: npm run migration -- <name>`);
} else {
  const directory = `prisma/migrations/${new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14)}_${name}`;
  mkdirSync(inRoot(directory));
  writeFileSync(inRoot(directory, 'migration.sql'), `${sql.trimEnd()}\n`);
  say(`Wrote ${directory}/migration.sql`);
}
// The engine leaves its scratch databases open.
process.exit();
