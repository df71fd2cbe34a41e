import { expect, test } from 'vitest';
import { BOT_PAUSE_MS } from '../../../api/bots/bots.ts';
import { act, PRACTISE } from '../../support/actors/practice.ts';
import { READ, START, stepsOf, TAKE, TASKS } from '../../support/actors/twenty-one.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const tables = () => server.services().play.tables;
const prisma = () => server.services().database.prisma;
const inMemory = (games) =>
  Object.keys(games).filter((name) => tables().runningAmong([games[name]]).length > 0);
const alarmed = async (games) => {
  const ids = (await prisma().alarm.findMany()).map(({ gameId }) => gameId);
  return Object.keys(games).filter((name) => ids.includes(games[name]));
};
const letIdle = () => [1, 2].forEach(() => tables().sweep());

async function someGames() {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  const start = async (input = {}) =>
    (await teacher.get(START, { input: { studentId: student.id, ...input } })).id;
  const practise = async (seat) =>
    (await student.get(PRACTISE, { input: { kind: 'TwentyOne', bots: ['CAUTIOUS'], seat } })).id;
  const games = {
    plain: await start(),
    myTurn: await practise(1),
    botsTurn: await practise(2),
    clocked: await start({ turnSeconds: 60 }),
  };
  return { student, games };
}

test('a game leaves memory unless it is watched or a timer waits for it, and comes back as it was', async () => {
  const { student, games } = await someGames();
  const before = await student.get(TAKE, { id: games.plain });
  await server.restart();
  expect(inMemory(games)).toEqual(['botsTurn', 'clocked']);

  const inbox = student.subscribe(`subscription ${TASKS}`);
  await inbox.until((tasks) => tasks.length === 2);
  letIdle();
  expect(inMemory(games)).toEqual(Object.keys(games));
  await student.disconnect();
  await expect.poll(() => (letIdle(), inMemory(games))).toEqual(['botsTurn', 'clocked']);

  await server.clock.advance(BOT_PAUSE_MS);
  letIdle();
  expect([inMemory(games), await alarmed(games)]).toEqual([['clocked'], ['clocked']]);
  expect(await student.get(READ, { id: games.plain })).toEqual(before);
  await act(student, games.myTurn, 'STAND');
  expect(await alarmed(games)).toEqual(['myTurn', 'clocked']);
});

test('a clock that was paused out of memory gives back what was left', async () => {
  const { student, games } = await someGames();
  const command = (id, type) => server.services().play.commands.submit(id, 'SYSTEM', { type });
  await server.clock.advance(20_000);
  // With no clock running anywhere, play time stands still.
  const running = await prisma().alarm.findMany();
  await Promise.all(running.map(({ gameId }) => command(gameId, 'PAUSE')));
  letIdle();
  expect(inMemory(games)).toEqual([]);
  await server.clock.advance(600_000);
  await command(games.clocked, 'RESUME');
  const { deadline } = await student.get(READ, { id: games.clocked });
  expect(Date.parse(deadline) - server.clock.now()).toBe(40_000);
});

test('games stored before there were alarms are read once, and their bots move', async () => {
  const { student, games } = await someGames();
  const gameIds = Object.values(games);
  await prisma().alarm.deleteMany({ where: { gameId: { in: gameIds } } });
  await prisma().alarm.createMany({ data: gameIds.map((gameId) => ({ gameId })) });
  await server.restart();
  expect(await alarmed(games)).toEqual(['botsTurn', 'clocked']);
  await server.clock.advance(BOT_PAUSE_MS);
  expect(await stepsOf(student, games.botsTurn)).toEqual(['START by PERSON', 'TAKE_CARD by BOT']);
});
