import { describe, expect, test } from 'vitest';
import { useServer } from '../../support/server.ts';
import {
  DEAL,
  dealerGame,
  LEAVE,
  READ,
  STAND,
  START,
  TAKE,
  TASKS,
  WATCH,
} from '../../support/actors/twenty-one.ts';

const server = useServer();

test('a dealer game is played through a tie to a result that each player acknowledges', async () => {
  const { teacher, student, id, take, stand } = await dealerGame(server);
  const watched = student.subscribe(WATCH, { id });
  await take(student, 10);
  await take(teacher, 10);
  await stand(student);
  const tied = await stand(teacher);
  expect(tied).toMatchObject({
    status: 'RUNNING',
    turn: { id: student.id },
    ties: [{ seats: [{ score: 10 }, { score: 10 }] }],
  });

  await take(student, 11);
  await take(teacher, 6);
  expect((await watched.until(({ version }) => version === 11)).seats.map(({ cards }) => cards)).toEqual([
    [11],
    null,
  ]);
  await stand(student);
  await stand(teacher);
  expect(await student.get(READ, { id })).toMatchObject({
    status: 'FINISHED',
    winner: { id: student.id },
    ending: 'HIGHER_SUM',
  });

  expect(await student.get(TASKS)).toMatchObject([{ kind: 'ACKNOWLEDGE_RESULT', game: { id } }]);
  const { version } = await student.get('mutation ($id: ID!) { gameAcknowledge(gameId: $id) { version } }', {
    id,
  });
  expect(version).toBe(13);
  expect(await student.get(TASKS)).toEqual([]);
  expect(await teacher.get(TASKS)).toHaveLength(1);
});

describe('the hand', () => {
  test('21 wins nothing by itself, and over 21 loses at once and shows both hands', async () => {
    const { teacher, student, take } = await dealerGame(server);
    await take(student, 10);
    await take(teacher, 6);
    expect(await take(student, 11)).toMatchObject({ status: 'RUNNING', turn: { id: teacher.id } });
    await take(teacher, 6);
    expect(await take(student, 6)).toMatchObject({
      status: 'FINISHED',
      ending: 'BUST',
      turn: null,
      winner: { id: teacher.id },
      seats: [{ cards: [10, 11, 6], score: 27 }, { cards: [6, 6] }],
    });
  });

  test('one may stand on 0, and the other then goes on alone', async () => {
    const { teacher, student, id, take, stand } = await dealerGame(server);
    await stand(student);
    for (const points of [6, 7]) expect((await take(teacher, points)).turn.id).toBe(teacher.id);
    expect(await student.refusal(TAKE, { id })).toBe('NOT_YOUR_TURN');
    expect(await stand(teacher)).toMatchObject({ winner: { id: teacher.id }, ending: 'HIGHER_SUM' });
  });

  test('a tie shows its hand on an open subscription, and the next hand is hidden again', async () => {
    const { teacher, student, id, take, stand } = await dealerGame(server);
    const watched = teacher.subscribe(WATCH, { id });
    for (const player of [student, teacher]) await take(player, 9);
    for (const player of [student, teacher]) await stand(player);
    expect((await watched.until(({ ties }) => ties.length === 1)).ties[0].seats[0].cards).toEqual([9]);
    const { version } = await take(student, 11);
    await watched.until((game) => game.version === version);
    for (const { data } of watched.frames)
      expect(data.game.seats[0]).toMatchObject({ cards: null, score: null });
  });

  test('the hundredth tie abandons the game', async () => {
    const { teacher, student, id } = await dealerGame(server);
    const stand = 'mutation ($id: ID!) { twentyOneStand(gameId: $id) { status } }';
    for (let move = 0; move < 200; move++) await (move % 2 ? teacher : student).sendOverSocket(stand, { id });
    const game = await student.get(READ, { id });
    expect(game).toMatchObject({ status: 'ABANDONED', ending: 'TOO_MANY_TIES', winner: null, version: 201 });
    expect(game.ties).toHaveLength(100);
  });

  test("leaving loses, also while a card is awaited, and ends the dealer's task", async () => {
    const { teacher, student, dealer, id } = await dealerGame(server);
    const { version } = await student.get(TAKE, { id });
    expect(await student.get(LEAVE, { id })).toMatchObject({
      ending: 'LEFT',
      winner: { id: teacher.id },
      awaitingDealer: false,
    });
    expect(await dealer.get(TASKS)).toEqual([]);
    expect(await dealer.refusal(DEAL, { id, points: 6, version })).toBe('STALE');
  });
});

describe('starting', () => {
  test('a teacher picks a student who is not themselves, and a clock of 5 to 3600 seconds', async () => {
    const [teacher, student] = [await server.person(['TEACHER', 'STUDENT']), await server.person('STUDENT')];
    const start = (input) => teacher.refusal(START, { input: { studentId: student.id, ...input } });
    expect(await start({ studentId: crypto.randomUUID(), turnSeconds: 0 })).toBe('NOT_FOUND');
    for (const studentId of [teacher.id, server.admin.id])
      expect(await start({ studentId })).toBe('BAD_INPUT');
    for (const turnSeconds of [4, 3601]) expect(await start({ turnSeconds })).toBe('BAD_INPUT');
    expect(await student.get(TASKS)).toEqual([]);
    for (const turnSeconds of [5, 3600]) expect(await start({ turnSeconds })).toBeUndefined();
  });

  test("a requestId starts one game however often it is sent, and is its sender's own", async () => {
    const { teacher, student } = await dealerGame(server);
    const input = { studentId: student.id, requestId: 'once' };
    const games = await Promise.all([1, 2, 3, 4].map(() => teacher.get(START, { input })));
    expect(games[0].cardSource).toBe('RANDOM');
    expect(new Set(games.map(({ id }) => id)).size).toBe(1);
    await server.admin.ask(
      `mutation { groupRemoveMember(groupId: "students", userId: "${student.id}") { id } }`,
    );
    expect((await teacher.get(START, { input })).id).toBe(games[0].id);
    expect(await server.admin.refusal(START, { input })).toBe('BAD_INPUT');
  });
});

test('a double tap, a resend and a reload draw one card', async () => {
  const { teacher, student } = await dealerGame(server);
  const { id, version } = await teacher.get(START, { input: { studentId: student.id } });
  await student.get(TAKE, { id });
  await teacher.get(STAND, { id });
  const move = { id, version: version + 2 };
  const answers = await Promise.all([student.send(TAKE, move), student.sendOverSocket(TAKE, move)]);
  expect(answers.flatMap(({ errors = [] }) => errors.map(({ extensions }) => extensions.code))).toEqual([
    'STALE',
  ]);
  expect(await server.client(student.token).refusal(TAKE, move)).toBe('STALE');
  expect((await student.get(READ, { id })).seats[0].cardCount).toBe(2);
});

test('of several refusals that apply, the first in the documented order is given', async () => {
  const { teacher, student, dealer, id } = await dealerGame(server);
  const allWrong = { id, points: 5, version: 9 };
  const pause = (type) => server.services().play.commands.submit(id, 'SYSTEM', { type });
  expect(await server.client().refusal(DEAL, allWrong)).toBe('UNAUTHENTICATED');
  expect(await (await server.person('STUDENT')).refusal(DEAL, allWrong)).toBe('NOT_FOUND');
  expect(await student.refusal(DEAL, allWrong)).toBe('FORBIDDEN');
  expect(await dealer.refusal(DEAL, allWrong)).toBe('BAD_INPUT');
  expect(await dealer.refusal(DEAL, { id, points: 6, version: 1 })).toBe('ILLEGAL_MOVE');
  await student.get(TAKE, { id });
  expect(await teacher.refusal(STAND, { id })).toBe('NOT_YOUR_TURN');
  expect(await student.refusal(STAND, { id })).toBe('ILLEGAL_MOVE');
  await pause('PAUSE');
  expect(await teacher.refusal(STAND, { id, version: 1 })).toBe('STALE');
  expect(await teacher.refusal(STAND, { id })).toBe('PAUSED');
  await student.get(LEAVE, { id });
  expect(await teacher.refusal(STAND, { id, version: 1 })).toBe('STALE');
  expect(await teacher.refusal(STAND, { id })).toBe('GAME_OVER');
  expect((await teacher.get(READ, { id })).version).toBe(4);
});

test('a game that is hidden is answered exactly like one that does not exist', async () => {
  const { teacher, student, dealer } = await dealerGame(server);
  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  const stranger = await server.person(['TEACHER', 'STUDENT']);
  for (const viewer of [stranger, dealer]) {
    for (const operation of [READ, WATCH, TAKE, LEAVE]) {
      const [hidden, ...missing] = await Promise.all(
        [id, crypto.randomUUID(), 'nonsense'].map((tried) => viewer.sendOverSocket(operation, { id: tried })),
      );
      expect(missing).toEqual([hidden, hidden]);
    }
  }
});
