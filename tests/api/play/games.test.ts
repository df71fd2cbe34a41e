import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import * as greed from '../../support/actors/greed.ts';
import { drawOf } from '../../support/actors/seeds.ts';
import { useServer } from '../../support/server.ts';
import {
  dealerGame,
  LEAVE,
  onGame,
  READ,
  STAND,
  START,
  stepsOf,
  TAKE,
  TASKS,
} from '../../support/actors/twenty-one.ts';

const server = useServer();
const [REMATCH, CALL_OFF, ACKNOWLEDGE] = ['gameRematch', 'gameCallOff', 'gameAcknowledge'].map(onGame);

describe('the draws', () => {
  function expectFair(atStart, { commitment, seed }, faces, lowest) {
    expect(atStart).toEqual({ commitment, seed: null });
    expect(createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex')).toBe(commitment);
    expect(faces).toEqual(faces.map((_, n) => lowest + drawOf(seed, n)));
  }

  test('of Twenty-one follow from the seed that was committed to', async () => {
    const { teacher, student } = await dealerGame(server);
    const started = await teacher.get(START, { input: { studentId: student.id } });
    let game = started;
    while (game.turn)
      game = await (game.turn.id === student.id ? student : teacher).get(TAKE, { id: game.id });
    const [first, second] = game.seats.map(({ cards }) => cards);
    const inOrder = first.flatMap((card, n) => [card, ...second.slice(n, n + 1)]);
    expect(inOrder.length).toBeGreaterThan(2);
    expectFair(started.fairness, game.fairness, inOrder, 6);
  });

  test('of a whole game of Greed do too, across a restart, and its history lists them', async () => {
    const player = await server.person('STUDENT');
    const started = await greed.startGreed(player, [player]);
    const dice = [];
    let game = await player.get(greed.THROW, started);
    dice.push(...game.lastThrow.dice);
    await server.restart();
    while (game.turn) {
      const banks = game.turnPoints >= 300;
      game = await player.get(banks ? greed.BANK : greed.THROW, game);
      if (!banks) dice.push(...game.lastThrow.dice);
    }
    expectFair(started.fairness, game.fairness, dice, 1);
    const { history } = await player.get(
      `{ game(id: "${game.id}") { history(first: 1000) { nodes { drawn } } } }`,
    );
    expect(history.nodes.flatMap(({ drawn }) => drawn)).toEqual(dice);
  });
});

test('a restart in mid-turn keeps the hands, the awaited card and the unread results', async () => {
  const { teacher, student, dealer, id, take } = await dealerGame(server);
  await student.get(LEAVE, await teacher.get(START, { input: { studentId: student.id } }));
  await take(student, 7);
  await teacher.get(TAKE, { id });
  const everything = () =>
    Promise.all([teacher, student, dealer].flatMap((each) => [each.get(READ, { id }), each.get(TASKS)]));
  const before = await everything();
  await server.restart();
  expect(await everything()).toEqual(before);
});

test('history is paged, shows each step as it stood, and hides a hidden hand until its tie', async () => {
  const { teacher, student, id, take, stand } = await dealerGame(server);
  const page = async (after) => {
    const query = `query ($id: ID!, $after: String) { game(id: $id) { history(first: 3, after: $after) {
      pageInfo { hasNextPage endCursor } nodes { version game { ... on TwentyOneGame { seats { cards } } } } } } }`;
    return (await teacher.get(query, { id, after })).history;
  };
  const studentsCards = ({ nodes }) => nodes.map(({ game }) => game.seats[0].cards);
  await take(student, 8);
  expect(await page(null)).toMatchObject({ pageInfo: { hasNextPage: false } });
  expect(studentsCards(await page(null))).toEqual([null, null, null]);

  await take(teacher, 8);
  for (const player of [student, teacher]) await stand(player);
  await take(student, 11);
  const first = await page(null);
  expect(studentsCards(first)).toEqual([[], [], [8]]);
  const third = await page((await page(first.pageInfo.endCursor)).pageInfo.endCursor);
  expect(third.nodes.map(({ version }) => version)).toEqual([7, 8, 9]);
  expect(studentsCards(third)).toEqual([null, null, null]);
});

test('calling off abandons a game, is recorded, and cannot be done twice', async () => {
  const { teacher, student, id, take } = await dealerGame(server);
  await take(student, 9);
  expect(await teacher.get(CALL_OFF, { id })).toMatchObject({
    status: 'ABANDONED',
    winner: null,
    turn: null,
  });
  expect((await stepsOf(student, id)).at(-1)).toBe('CALL_OFF by PERSON');
  expect(await server.admin.refusal(CALL_OFF, { id })).toBe('GAME_OVER');
});

describe('another game', () => {
  test('has the same people and settings, and a double tap starts one', async () => {
    const { teacher, student, id } = await dealerGame(server, { turnSeconds: 3600 });
    expect(await teacher.refusal(REMATCH, { id })).toBe('ILLEGAL_MOVE');
    await student.get(LEAVE, { id });
    const [one, other] = await Promise.all([1, 2].map(() => teacher.get(REMATCH, { id })));
    expect(one).toMatchObject({ id: other.id, version: 1, cardSource: 'DEALER', turn: { id: student.id } });
    expect(one.deadline).not.toBeNull();
    await student.get(LEAVE, one);
    expect([id, one.id]).not.toContain((await teacher.get(REMATCH, { id })).id);
  });

  test('of Greed, asked for by two players at once, seats them at one table', async () => {
    const players = await greed.classmates(server, 2);
    const { id } = await greed.startGreed(server.admin, players);
    await server.admin.get(CALL_OFF, { id });
    const [one, other] = await Promise.all(players.map((player) => player.get(REMATCH, { id })));
    expect(one.id).toBe(other.id);
  });
});

test('the inbox has moves before results, each oldest first, and a result stays until it is read', async () => {
  const { teacher, student, id: first } = await dealerGame(server);
  const live = student.subscribe(`subscription ${TASKS}`);
  const ids = [first];
  while (ids.length < 4) ids.push((await teacher.get(START, { input: { studentId: student.id } })).id);
  expect(await student.refusal(ACKNOWLEDGE, { id: first })).toBe('ILLEGAL_MOVE');
  for (const id of [ids[3], ids[1]]) {
    await server.clock.advance(1000);
    await teacher.get(LEAVE, { id });
  }
  await student.get(STAND, { id: first });
  await teacher.get(STAND, { id: first });

  const tasks = await student.get(TASKS);
  expect(tasks.map(({ kind, game }) => `${kind} ${ids.indexOf(game.id)}`)).toEqual([
    'MOVE 2',
    'MOVE 0',
    'ACKNOWLEDGE_RESULT 3',
    'ACKNOWLEDGE_RESULT 1',
  ]);
  await expect.poll(live.latest).toEqual(tasks);
  expect(await student.get('{ myTasks(first: 3) { id } }')).toHaveLength(3);
  for (let twice = 0; twice < 2; twice++) await student.get(ACKNOWLEDGE, { id: ids[3] });
  await live.until(({ length }) => length === 3);
  expect(await student.get('mutation { gameAcknowledgeAll }')).toBe(1);
  await live.until(({ length }) => length === 2);
});

test("reading a result is news to the reader's own page, and not to the opponent's", async () => {
  const { teacher, student, id } = await dealerGame(server);
  await teacher.get(LEAVE, { id });
  const watch = (person) => person.subscribe(`subscription { game(id: "${id}") { acknowledged } }`);
  const [reader, opponent] = [watch(student), watch(teacher)];
  await Promise.all([reader.until(), opponent.until()]);

  await student.get(ACKNOWLEDGE, { id });
  await reader.until(({ acknowledged }) => acknowledged);
  await teacher.get(ACKNOWLEDGE, { id });
  await opponent.until(({ acknowledged }) => acknowledged);
  expect(opponent.frames.map(({ data }) => data.game.acknowledged)).toEqual([false, true]);
});

test('lists hold what the viewer may see, newest first, by status and page', async () => {
  const { teacher, student, dealer, id: dealt } = await dealerGame(server);
  const ids = [dealt];
  while (ids.length < 5) ids.unshift((await teacher.get(START, { input: { studentId: student.id } })).id);
  await student.get(LEAVE, { id: ids[1] });
  await teacher.get(CALL_OFF, { id: ids[2] });
  const page = (viewer, args) =>
    viewer.get(`{ games(${args}) { nodes { id } pageInfo { hasNextPage endCursor } } }`);
  const list = async (viewer, args) => (await page(viewer, args)).nodes.map(({ id }) => id);

  const { pageInfo } = await page(student, 'first: 3');
  expect(pageInfo.hasNextPage).toBe(true);
  expect(await list(student, `after: "${pageInfo.endCursor}"`)).toEqual(ids.slice(3));
  expect(await list(server.admin, 'first: 5')).toEqual(ids);
  expect(await list(teacher, 'status: FINISHED')).toEqual([ids[1]]);
  expect(await list(teacher, 'ended: true')).toEqual([ids[1], ids[2]]);
  expect(await list(dealer, 'first: 1')).toEqual([dealt]);
  expect(await list(dealer, 'mine: true')).toEqual([]);
  expect(await list(await server.person('TEACHER'), 'first: 9')).toEqual([]);
  expect(await student.refusal('{ games(after: "x") { nodes { id } } }')).toBe('BAD_INPUT');
  const running = await teacher.subscribe('subscription { runningGames { id } }').until();
  expect(running.map(({ id }) => id)).toEqual([ids[0], ids[3], ids[4]]);
});

test('the inbox and the running games can leave out a game, whose moves then send no frame', async () => {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  const start = async () => (await teacher.get(START, { input: { studentId: student.id } })).id;
  const id = await start();
  const lists = ['myTasks(exceptGameId: $id) { game { id } }', 'runningGames(exceptGameId: $id) { id }'].map(
    (list) => student.subscribe(`subscription ($id: ID) { ${list} }`, { id }),
  );
  for (const list of lists) await list.until();
  await student.get(TAKE, { id });
  await teacher.get(TAKE, { id });
  const other = await start();

  for (const list of lists) await list.until(({ length }) => length > 0);
  expect(lists.map(({ frames }) => frames.map(({ data }) => Object.values(data)[0]))).toEqual([
    [[], [{ game: { id: other } }]],
    [[], [{ id: other }]],
  ]);
});
