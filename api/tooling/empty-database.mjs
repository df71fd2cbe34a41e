// Writes the empty database that every data directory starts from. Making one takes seconds and most of a gigabyte.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { zipSync } from 'fflate';
import { inRoot } from './shell.mjs';

const directory = inRoot('.cache', 'empty-database');
rmSync(directory, { recursive: true, force: true });
mkdirSync(directory, { recursive: true });

const database = await PGlite.create(directory);
// Two thirds of the files, which would be synced, copied and never used.
await database.exec('UPDATE pg_database SET datistemplate = false');
for (const template of ['template0', 'template1']) await database.exec(`DROP DATABASE ${template}`);
await database.close();

const entries = readdirSync(directory, { recursive: true, encoding: 'utf8' }).map((path) => {
  const [name, file] = [path.replaceAll(sep, '/'), join(directory, path)];
  return statSync(file).isDirectory() ? [`${name}/`, new Uint8Array()] : [name, readFileSync(file)];
});
mkdirSync(inRoot('dist'), { recursive: true });
writeFileSync(inRoot('dist', 'empty-database.zip'), zipSync(Object.fromEntries(entries)));
rmSync(directory, { recursive: true });
process.exit(0);
