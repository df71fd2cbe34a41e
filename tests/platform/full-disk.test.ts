import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { doTasks } from '../support/actors/lessons.ts';
import { READ, START, stepsOf } from '../support/actors/twenty-one.ts';
import { runLesson } from '../support/actors/whole-lesson.ts';
import { freshDatabase } from '../support/database.ts';
import { faultyDisk } from '../support/machine/disk.ts';
import { runCommand, settingsFor, startProcess } from '../support/machine/process.ts';
import { movesOf, seatPairs, verifyAll } from '../torture/load.ts';

async function onFaultyDisk() {
  const database = await freshDatabase();
  const disk = faultyDisk(database.dataDir);
  const server = await startProcess(database, disk.env);
  onTestFinished(() => server.stop().then(database.remove));
  return { database, disk, server };
}

test('when the disk fills during play, players are told so, nothing is lost, and play resumes by itself', async () => {
  const { disk, server } = await onFaultyDisk();
  const statusOf = async (path) => (await fetch(server.url + path)).status;
  const pairs = await seatPairs(server, 4);
  const playing = Promise.all(pairs.map((pair) => pair.play(server)));
  await expect.poll(() => movesOf(pairs)).toBeGreaterThan(50);

  disk.break('full');
  expect(await playing).toEqual(pairs.map(() => ({ code: 'UNAVAILABLE', reason: 'DISK_FULL' })));
  expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);
  expect(server.output.stderr).toMatch(/no space left on device/i);

  disk.mend('full');
  await expect.poll(() => statusOf('/readyz'), { timeout: 90_000 }).toBe(200);
  expect(await verifyAll(pairs, server)).toBeGreaterThan(50);
  const before = movesOf(pairs);
  for (const pair of pairs) void pair.play(server);
  await expect.poll(() => movesOf(pairs)).toBeGreaterThan(before + 20);
}, 180_000);

test('a lesson whose disk fills in the middle of a round goes on to its debrief once there is room', async () => {
  const { disk, server } = await onFaultyDisk();
  await runLesson(server, async ({ guests }) => {
    disk.break('full');
    const refusals = await Promise.all(guests.map((guest) => doTasks(guest).catch(String)));
    expect(refusals.join()).toContain('DISK_FULL');
    disk.mend('full');
    await expect
      .poll(async () => (await fetch(`${server.url}/readyz`)).status, { timeout: 90_000 })
      .toBe(200);
  });
}, 180_000);

test('while no file can grow, clocks stand still, /readyz says why, and a backup harms nothing', async () => {
  const { database, disk, server } = await onFaultyDisk();
  const readiness = async () => (await fetch(`${server.url}/readyz`)).json();
  const pairs = await seatPairs(server, 2);
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  const { id, deadline } = await teacher.get(START, { input: { studentId: student.id, turnSeconds: 60 } });

  disk.break('cramped');
  const refusals = await Promise.all(pairs.map((pair) => pair.play(server)));
  const refusedAt = Date.now();
  expect(refusals).toEqual(pairs.map(() => ({ code: 'UNAVAILABLE', reason: 'DISK_FULL' })));
  const file = join(database.dataDir, 'class.backup');
  const [backup] = await Promise.all([runCommand(['backup', file], settingsFor(database)), sleep(3000)]);
  expect(backup).toMatchObject({ code: 0, stderr: '' });
  expect(await readiness()).toEqual({ status: 'unavailable', reason: 'DISK_FULL' });
  expect(server.output.stderr).not.toContain('The embedded database failed');

  const outage = Date.now() - refusedAt;
  disk.mend('cramped');
  await expect.poll(readiness).toEqual({ status: 'ok' });
  const given = async () => Date.parse((await student.get(READ, { id })).deadline) - Date.parse(deadline);
  await expect.poll(given).toBeGreaterThanOrEqual(outage);
  expect(await stepsOf(student, id)).toEqual(['START by PERSON']);
  await verifyAll(pairs, server);
}, 180_000);

test('a temporary directory that is missing or full, or a full disk to restore to, gets one line and keeps nothing', async () => {
  const { database } = await onFaultyDisk();
  const [temporary, controls, missing, file, restored] = [
    'temporary',
    'controls',
    'missing',
    'class.backup',
    'restored',
  ].map((name) => join(database.dataDir, name));
  for (const directory of [temporary, controls]) mkdirSync(directory);
  const full = faultyDisk(controls);
  full.break('full');
  async function failure(args, env) {
    const { code, stderr } = await runCommand(args, { ...settingsFor(database), ...env });
    expect([code, stderr.trim().split('\n').length], stderr).toEqual([1, 1]);
    return stderr;
  }

  for (const args of [['backup', file], ['demo']]) {
    expect(await failure(args, { TMPDIR: missing })).toMatch(/missing cannot be used.*no such file.*TMPDIR/);
    expect(await failure(args, { TMPDIR: temporary, ...full.env })).toMatch(
      /temporary has too little room.*TMPDIR/,
    );
  }
  expect(readdirSync(temporary)).toEqual([]);
  expect(readdirSync(database.dataDir).filter((name) => name.includes('.backup'))).toEqual([]);

  await runCommand(['backup', file], settingsFor(database));
  expect(await failure(['restore', file, '--data-dir', restored], full.env)).toMatch(/no space left/i);
  expect(existsSync(restored)).toBe(false);
}, 180_000);
