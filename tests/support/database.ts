import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { siblingUrl, sql } from './sql.ts';

declare module 'vitest' {
  interface ProvidedContext {
    embeddedTemplate: string;
    postgresUrl: string | undefined;
  }
}

export interface FreshDatabase {
  dataDir: string;
  databaseUrl: string | null;
  remove(): Promise<void>;
}

export const temporaryDirectory = () => mkdtemp(join(tmpdir(), 'facedown-test-'));

/** A migrated database with no rows: on PostgreSQL in the `postgres` project, and embedded in the others. */
export async function freshDatabase(): Promise<FreshDatabase> {
  const dataDir = await temporaryDirectory();
  const removeDirectory = () => rm(dataDir, { recursive: true, force: true });
  const server = inject('postgresUrl');
  if (!server) {
    cpSync(inject('embeddedTemplate'), dataDir, { recursive: true });
    return { dataDir, databaseUrl: null, remove: removeDirectory };
  }
  const name = `test_${randomBytes(6).toString('hex')}`;
  await sql(server, `CREATE DATABASE ${name} TEMPLATE migrated`);
  return {
    dataDir,
    databaseUrl: siblingUrl(server, name),
    async remove() {
      await sql(server, `DROP DATABASE ${name} WITH (FORCE)`);
      await removeDirectory();
    },
  };
}
