// npm run check-windows: a teacher's week with the built server, on Node's Windows build under Wine.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEBRIEF, exported } from '../support/actors/debrief.ts';
import { doTasks, newLesson } from '../support/actors/lessons.ts';
import { importFile } from '../support/actors/roster.ts';
import { READ, START, TAKE } from '../support/actors/twenty-one.ts';
import { apiClient } from '../support/clients/client.ts';
import { runCommand, startProcess } from '../support/machine/process.ts';
import { onWindows } from './wine.ts';

const windows = onWindows();
let server;

const client = (token = null) => apiClient(() => server.url, token);
const start = async (dataDir = '') =>
  (server = await startProcess({ dataDir, databaseUrl: null }, {}, windows));

async function facedown(...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await runCommand(args, {}, windows);
  assert.equal(code, 0, stderr);
  return stdout;
}

async function pressCtrlC(): Promise<void> {
  const { code, stderr } = await server.stop('SIGINT');
  assert.equal(code, 0, stderr);
  assert.match(stderr, /"Stopped"/);
  assert.doesNotMatch(stderr, /"level":[56]0/);
}

console.log('The first start, the app and a game…');
await start();
assert.match(await (await fetch(`${server.url}/join`)).text(), /_app\/immutable/);
const teacher = client((await server.admin()).token);
const student = await server.person('STUDENT', 'student');
const { id } = await teacher.get(START, { input: { studentId: student.id } });
const hand = (await student.sendOverSocket(TAKE, { id })).data.twentyOneTakeCard;
const expectHand = async () => assert.deepEqual(await client(student.token).get(READ, { id }), hand);

console.log('An import…');
const classList = readFileSync('tests/fixtures/rosters/moodle-participants-zh.xlsx');
const { fingerprint } = await importFile(teacher, classList, { dryRun: true });
assert.ok((await importFile(teacher, classList, { fingerprint })).stored);

console.log('A second server on the same data is refused…');
assert.match((await runCommand([], { FACEDOWN_DATA_DIR: 'DATA' }, windows)).stderr, /Another Facedown/);

console.log('Ctrl-C and the second start…');
await pressCtrlC();
await start();
await expectHand();

console.log('A lesson, with a backup during play and a kill before its end…');
const lesson = await newLesson({ client }, {}, teacher);
const guests = await lesson.guests(12);
const play = () => Promise.all(guests.map(doTasks));
const round = await lesson.start('TWENTY_ONE_IN_PAIRS');
await play();
await server.stop('SIGKILL');
await start();
let isBackedUp = false;
const backup = facedown('backup', 'урок 1.backup').finally(() => (isBackedUp = true));
while (!isBackedUp) await Promise.race([backup, play().then(() => sleep(500))]);
while ((await lesson.round()).state !== 'ENDED') await play();
const debrief = await teacher.get(DEBRIEF, { roundId: round.id });
assert.equal(debrief.students.nodes.length, guests.length);
assert.ok(debrief.decisions >= guests.length);
assert.equal((await exported(lesson, 'STUDENTS')).length, guests.length);

console.log('A new password from the console, and a kill…');
const [, password] = /password of student is (.+)/.exec(await facedown('reset-password', 'student'));
await server.stop('SIGKILL');
await start();
await server.signIn('student', password.trim());
assert.deepEqual(await teacher.get(DEBRIEF, { roundId: round.id }), debrief);
await pressCtrlC();

console.log('A restore…');
await facedown('restore', 'урок 1.backup', '--data-dir', '.\\restored');
await start('restored');
await expectHand();
await pressCtrlC();

rmSync(windows.cwd, { recursive: true });
console.log('All of it works.');
