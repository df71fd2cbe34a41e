// Writes schema.graphql from the source. With --check, fails if the two differ.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { importTypeScript } from './bundle.mjs';
import { fail, inRoot } from './shell.mjs';
import { generateClient } from './steps.mjs';

await generateClient();
const { lexicographicSortSchema, printSchema } = await import('graphql');
const { schema } = await importTypeScript('api/server/schema.ts');
const text = `${printSchema(lexicographicSortSchema(schema))}\n`;
const file = inRoot('schema.graphql');

if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
  if (process.argv.includes('--check')) fail('schema.graphql differs from the source. Run: npm run schema');
  writeFileSync(file, text);
}
