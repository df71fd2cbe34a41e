import { expect, test } from 'vitest';
import { loadDice } from '../../support/actors/dice.ts';
import * as greed from '../../support/actors/greed.ts';
import { useServer } from '../../support/server.ts';
import { DEAL, dealerGame, READ, STAND, stepsOf, TAKE, WATCH } from '../../support/actors/twenty-one.ts';

const server = useServer();
const clocked = { turnSeconds: 5 };
const seconds = (count) => server.clock.advance(count * 1000);
const msLeft = ({ deadline }) => Date.parse(deadline) - server.clock.now();

test('without turnSeconds there is no deadline', async () => {
  const { game, student } = await dealerGame(server);
  await seconds(7200);
  expect(await student.get(READ, game)).toMatchObject({ deadline: null, version: 1 });
});

test('at the deadline and no sooner the server stands for the player, and the next gets full time', async () => {
  const { game, student, teacher, id } = await dealerGame(server, clocked);
  const watched = teacher.subscribe(WATCH, { id });
  expect(msLeft(game)).toBe(5000);
  await seconds(4.999);
  expect((await student.get(READ, { id })).version).toBe(1);
  await seconds(0.001);
  const after = await watched.until(({ version }) => version === 2);
  expect([after.seats[0].standing, msLeft(after)]).toEqual([true, 5000]);
  expect(await stepsOf(student, id)).toEqual(['START by PERSON', 'STAND by CLOCK']);
});

test('when everyone has gone, the third timeout across hands leaves, and the game ends', async () => {
  const { student, teacher, id } = await dealerGame(server, clocked);
  await seconds(12);
  await server.restart();
  await seconds(30);
  expect(await student.get(READ, { id })).toMatchObject({ ending: 'LEFT', winner: { id: teacher.id } });
  expect((await stepsOf(student, id)).slice(1)).toEqual([
    ...Array(4).fill('STAND by CLOCK'),
    'LEAVE by CLOCK',
  ]);
});

test("a move of one's own starts the count of timeouts again", async () => {
  const { student, teacher, id, stand } = await dealerGame(server, clocked);
  for (const present of [false, false, true, false, false]) {
    await (present ? stand(student) : seconds(5));
    await stand(teacher);
  }
  expect((await student.get(READ, { id })).status).toBe('RUNNING');
  await seconds(5);
  expect((await student.get(READ, { id })).ending).toBe('LEFT');
});

test("an absent dealer's card is drawn at random, which counts against nobody", async () => {
  const { student, teacher, dealer, id, stand } = await dealerGame(server, clocked);
  await stand(student);
  for (let card = 0; card < 3; card++) {
    const { version } = await teacher.get(TAKE, { id });
    loadDice('1');
    await seconds(5);
    expect(await dealer.refusal(DEAL, { id, points: 11, version })).toBe('STALE');
  }
  await seconds(5);
  expect(await teacher.get(READ, { id })).toMatchObject({
    ending: 'HIGHER_SUM',
    seats: [{}, { cards: [6, 6, 6] }],
  });
});

test('of a move and its own deadline, one counts', async () => {
  for (let headStart = 0; headStart < 6; headStart++) {
    const { student, id } = await dealerGame(server, clocked);
    await student.sendOverSocket(READ, { id });
    await seconds(4.9);
    const move = student.sendOverSocket(STAND, { id, version: 1 });
    for (let turn = 0; turn < headStart * 3; turn++) await new Promise(setImmediate);
    await seconds(0.1);
    const code = (await move).errors?.[0].extensions.code;
    const [, ...steps] = await stepsOf(student, id);
    expect([code, ...steps]).toEqual(code ? ['STALE', 'STAND by CLOCK'] : [undefined, 'STAND by PERSON']);
  }
});

test('time for which the server was down is not charged, and the deadline then fires once', async () => {
  const { student, id } = await dealerGame(server, { turnSeconds: 10 });
  await seconds(4);
  await server.restart(() => server.clock.skip(3_600_000));
  const left = msLeft(await student.get(READ, { id }));
  expect(left).toBeGreaterThanOrEqual(6000);
  expect(left).toBeLessThanOrEqual(7000);
  await server.clock.advance(left - 1);
  expect(await stepsOf(student, id)).toHaveLength(1);
  await seconds(1);
  expect(await stepsOf(student, id)).toEqual(['START by PERSON', 'STAND by CLOCK']);
});

test('nor is time for which its machine slept', async () => {
  const { student, id } = await dealerGame(server, { turnSeconds: 10 });
  await seconds(4);
  server.clock.skip(3_600_000);
  await seconds(1);
  expect(await stepsOf(student, id)).toHaveLength(1);
  expect(msLeft(await student.get(READ, { id }))).toBeGreaterThanOrEqual(5000);
});

test('a pause stops the clock, and resuming gives back what was left', async () => {
  const { student, id } = await dealerGame(server, clocked);
  const command = (type) => server.services().play.commands.submit(id, 'SYSTEM', { type });
  await seconds(2);
  await command('PAUSE');
  await seconds(20);
  expect(await student.get(READ, { id })).toMatchObject({ version: 2, deadline: null });
  await command('RESUME');
  expect(msLeft(await student.get(READ, { id }))).toBe(3000);
});

test("in Greed a timeout banks, or passes with nothing to bank, and another's leaving adds no time", async () => {
  const [ann, bo, cy] = await greed.classmates(server, 3);
  const { id } = await greed.startGreed(ann, [ann, bo, cy], clocked);
  loadDice('111234');
  await ann.get(greed.THROW, { id });
  await seconds(3);
  expect(msLeft(await cy.get(greed.LEAVE, { id }))).toBe(2000);
  await seconds(7);
  expect((await stepsOf(ann, id)).slice(3)).toEqual(['BANK by CLOCK', 'PASS by CLOCK']);
  await seconds(20);
  expect(await ann.get(greed.READ, { id })).toMatchObject({
    status: 'ABANDONED',
    seats: [{ total: 1000, left: true }, { left: true }, { left: true }],
  });
});

test("a game says what the clock did, and tells a dealer's timeout from a player's", async () => {
  const { student, teacher, id, stand } = await dealerGame(server, clocked);
  const read = () =>
    student.get(
      `{ game(id: "${id}") { timeout { player { id } ofDealer } players { timedOut timeoutsLeft departure } } }`,
    );
  const untouched = { timedOut: false, timeoutsLeft: 3, departure: null };
  await seconds(5);
  const late = { timedOut: true, timeoutsLeft: 2, departure: null };
  expect(await read()).toEqual({
    timeout: { player: { id: student.id }, ofDealer: false },
    players: [late, untouched],
  });
  await teacher.get(TAKE, { id });
  expect((await read()).timeout).toBeNull();
  await seconds(5);
  expect(await read()).toEqual({
    timeout: { player: { id: teacher.id }, ofDealer: true },
    players: [late, untouched],
  });
  await stand(teacher);
  await server.restart();
  expect(await read()).toEqual({ timeout: null, players: [late, untouched] });
});
