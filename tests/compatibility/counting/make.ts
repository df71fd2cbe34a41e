// Made the fixtures beside it. It takes the dist/main.js of release 0.1.0:
// node api/tooling/script.mjs tests/compatibility/counting/make.ts <path>
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../../api/platform/host/paths.ts';
import { scratchDirectory } from '../../../api/platform/host/scratch.ts';
import { JOIN, OPEN, START_ROUND } from '../../support/actors/lessons.ts';
import { act } from '../../support/actors/practice.ts';
import { startProcess } from '../../support/machine/process.ts';
import { backUp } from '../backups.ts';
import { playOn } from '../lessons.ts';
import { FIXTURES, readCounts } from './counts.ts';

const release = { command: [process.execPath, process.argv[2]] };
const database = { dataDir: scratchDirectory().path, databaseUrl: null };
const server = await startProcess(database, {}, release);
const teacher = await server.admin();
const people = {};
for (const name of [
  'inviter',
  'decliner',
  'alone',
  'leaver',
  'rehearser',
  'first',
  'last',
  'cut',
  'timid',
  'removed',
])
  people[name] = await server.person('STUDENT', name);
const dealer = await server.person('DEALER', 'dealer');

const send = (person, call) => person.get(`mutation { ${call} { id } }`);
const leave = (person, id) => send(person, `gameLeave(gameId: "${id}")`);

async function round(title, students, input, simulated = 0) {
  const { id: lessonId, code } = await teacher.get(OPEN, { input: { title } });
  for (const student of students) await student.get(JOIN, { code });
  if (simulated) await send(teacher, `lessonRehearse(lessonId: "${lessonId}", count: ${simulated})`);
  const { id, games } = await teacher.get(START_ROUND, { input: { lessonId, ...input } });
  const gameId = games.nodes.find(({ players }) => players.some(({ id }) => id === students[0].id)).id;
  return { lessonId, gameId, end: () => send(teacher, `roundEnd(roundId: "${id}")`) };
}

const { inviter, decliner, alone, leaver, rehearser, first, last, cut, timid, removed } = people;
const group = await send(teacher, 'groupCreate(name: "7B")');
for (const { id } of [inviter, decliner])
  await send(teacher, `groupAddMember(groupId: "${group.id}", userId: "${id}")`);
const invitation = await send(
  inviter,
  `greedStart(input: { playerIds: ["${inviter.id}", "${decliner.id}"] })`,
);
await leave(decliner, invitation.id);
await round('alone', [alone], { format: 'GREED_TABLES', tableSize: 1 });
await playOn([inviter, alone]);

await leave(leaver, (await round('bots', [leaver], { format: 'GREED_TABLES', tableSize: 3 })).gameId);

const deserted = await round('deserted', [first, last], { format: 'GREED_TABLES', tableSize: 2 });
for (const person of [first, last]) await leave(person, deserted.gameId);

const format = 'TWENTY_ONE_AGAINST_TEACHER';
const rehearsal = await round('rehearsal', [rehearser], { format }, 2);
await leave(rehearser, rehearsal.gameId);
await rehearsal.end();

const ended = await round('ended', [cut], { format });
await act(cut, ended.gameId, 'TAKE_CARD');
await ended.end();

const { lessonId } = await round('removed', [removed], { format, gamesEach: 5 });
await send(teacher, `participantRemove(lessonId: "${lessonId}", userId: "${removed.id}")`);

// Two obvious cards, and then standing on 14.
const { id } = await send(teacher, `twentyOneStart(input: { studentId: "${timid.id}", cardSource: DEALER })`);
for (const [player, points] of [
  [timid, 7],
  [teacher, 9],
  [timid, 7],
  [teacher, 9],
]) {
  const { version } = await act(player, id, 'TAKE_CARD');
  await send(dealer, `twentyOneDealCard(gameId: "${id}", points: ${points}, version: ${version})`);
}
for (const player of [timid, teacher]) await act(player, id, 'STAND');

writeFileSync(
  join(packageRoot, FIXTURES, 'miscounted.json'),
  `${JSON.stringify(await readCounts(teacher), null, 2)}\n`,
);
await server.stop();
await backUp(join(packageRoot, FIXTURES, 'miscounted.backup'), database, release);
