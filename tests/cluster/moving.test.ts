import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freshDatabase } from '../support/database.ts';
import { runCommand, settingsFor, startProcess } from '../support/machine/process.ts';
import { siblingUrl, sql } from '../support/sql.ts';
import { embeddedTemplate } from '../support/setup/template.ts';
import { READ, STAND, START, TAKE } from '../support/actors/twenty-one.ts';

test('a backup carries a running game from PostgreSQL to the embedded database and back', async () => {
  const first = await freshDatabase();
  await sql(first.databaseUrl, 'CREATE DATABASE moved_back');
  const embedded = { dataDir: join(first.dataDir, 'embedded'), databaseUrl: null };
  cpSync(await embeddedTemplate(), embedded.dataDir, { recursive: true });
  const last = { ...first, databaseUrl: siblingUrl(first.databaseUrl, 'moved_back') };
  let server = await startProcess(first);
  onTestFinished(() => server.stop().then(first.remove));

  async function move(from, to, name) {
    const file = join(first.dataDir, name);
    expect(await runCommand(['backup', file], settingsFor(from))).toMatchObject({ code: 0, stderr: '' });
    await server.stop();
    expect(await runCommand(['restore', file], settingsFor(to))).toMatchObject({ code: 0, stderr: '' });
    server = await startProcess(to);
  }

  const [teacher, student] = [await server.admin(), await server.person('STUDENT')];
  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  const opened = await student.get(TAKE, { id });

  await move(first, embedded, 'out.backup');
  expect(await server.as(student).get(READ, { id })).toEqual(opened);
  await server.as(teacher).get(STAND, { id });

  await move(embedded, last, 'back.backup');
  const ended = await server.as(student).get(STAND, { id });
  expect(ended).toMatchObject({
    version: 4,
    winner: { id: student.id },
    seats: [{ cards: opened.seats[0].cards }, {}],
  });
}, 120_000);
