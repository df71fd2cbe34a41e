import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import { backUp } from '../../api/backup/backup.ts';
import { restore } from '../../api/backup/restore.ts';
import { openDatabase } from '../../api/platform/database/database.ts';
import { createLog } from '../../api/platform/log.ts';
import { STAND, START, stepsOf } from '../support/actors/twenty-one.ts';
import { temporaryDirectory } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';
import { siblingUrl, sql } from '../support/sql.ts';

const log = createLog('silent');
export const at = (databaseUrl) => ({ dataDir: '', databaseUrl });

/** An empty database as IT hands one over: owned by a role of the same name, which is no superuser. */
export async function ownedDatabase() {
  const [server, name] = [inject('postgresUrl'), `it_${randomBytes(6).toString('hex')}`];
  await sql(server, `CREATE ROLE ${name} LOGIN`);
  await sql(server, `CREATE DATABASE ${name} OWNER ${name}`);
  const adminUrl = siblingUrl(server, name);
  return { name, url: adminUrl.replace('postgres@', `${name}@`), admin: (text) => sql(adminUrl, text) };
}

export async function open(url) {
  const database = await openDatabase(at(url), log);
  onTestFinished(database.close);
  return database;
}

export async function serve(url, env = {}) {
  const server = await startProcess(at(url), env);
  onTestFinished(() => server.stop());
  return server;
}

/** Begins a game on one server and plays it out on another, or the same. Returns a check that a server has it. */
export async function playGame(server, other = server) {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  await other.as(student).get(STAND, { id });
  await teacher.get(STAND, { id });
  return async (later) =>
    expect(await stepsOf(later.as(student), id)).toEqual([
      'START by PERSON',
      'STAND by PERSON',
      'STAND by PERSON',
    ]);
}

export async function copyByBackup(fromUrl, toUrl) {
  const directory = await temporaryDirectory();
  onTestFinished(() => rm(directory, { recursive: true }));
  await backUp(at(fromUrl), join(directory, 'backup'), log);
  await restore(at(toUrl), join(directory, 'backup'), log);
}
