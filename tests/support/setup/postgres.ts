import type { TestProject } from 'vitest/node';
import { openDatabase } from '../../../api/platform/database/database.ts';
import { createLog } from '../../../api/platform/log.ts';
import { startPostgres } from '../machine/postgres.ts';
import { siblingUrl, sql } from '../sql.ts';

/** Starts one server for the run, with a migrated database for `freshDatabase` to copy. */
export default async function setup(project: TestProject) {
  const server = await startPostgres();
  try {
    await sql(server.url, 'CREATE DATABASE migrated');
    const location = { dataDir: '', databaseUrl: siblingUrl(server.url, 'migrated') };
    await (await openDatabase(location, createLog('warn'))).close();
  } catch (error) {
    await server.remove();
    throw error;
  }
  project.provide('postgresUrl', server.url);
  return server.remove;
}
