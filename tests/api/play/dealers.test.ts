import { expect, test } from 'vitest';
import { useServer } from '../../support/server.ts';
import { DEAL, dealerGame, READ, START, TAKE, TASKS, WATCH } from '../../support/actors/twenty-one.ts';

const server = useServer();
const INBOX = 'subscription { myTasks { kind game { id } } }';
const change = (mutation, { id }) =>
  server.admin.ask(`mutation { ${mutation}(groupId: "department-head", userId: "${id}") { id } }`);
const forGame = (tasks, id) => tasks.filter(({ game }) => game.id === id).map(({ kind }) => kind);

test('with no dealer but its own players, a game does not start', async () => {
  const [teacher, student] = [await server.person(['TEACHER', 'DEALER']), await server.person('STUDENT')];
  const input = { studentId: student.id, cardSource: 'DEALER' };
  expect(await teacher.refusal(START, { input })).toBe('NO_DEALER');
  expect(await teacher.refusal(START, { input: { ...input, turnSeconds: 1 } })).toBe('BAD_INPUT');
  expect(await student.get(TASKS)).toEqual([]);
});

test('a dealer who plays in a game gets no task for it and may not enter its cards', async () => {
  const { teacher, student, id } = await dealerGame(server);
  await change('groupAddMember', teacher);
  const { version } = await student.get(TAKE, { id });
  expect(forGame(await teacher.get(TASKS), id)).toEqual([]);
  expect(await teacher.refusal(DEAL, { id, points: 11, version })).toBe('FORBIDDEN');
});

test('only 6 to 11 is a card, and a wrong entry leaves the request open', async () => {
  const { student, dealer, id } = await dealerGame(server);
  const { version } = await student.get(TAKE, { id });
  for (const points of [-1, 0, 5, 12])
    expect(await dealer.refusal(DEAL, { id, points, version })).toBe('BAD_INPUT');
  expect(await dealer.get(DEAL, { id, points: 6, version })).toMatchObject({
    awaitingDealer: false,
    seats: [{ cardCount: 1, cards: null, score: null }, { cards: null }],
  });
});

test('of dealers who enter the same card at once, one counts and the others are told', async () => {
  const { student, dealer, id } = await dealerGame(server);
  const dealers = [dealer, await server.person('DEALER'), await server.person('DEALER')];
  const { version } = await student.get(TAKE, { id });
  for (const each of dealers) expect(forGame(await each.get(TASKS), id)).toEqual(['DEAL_CARD']);
  const codes = await Promise.all(
    dealers.map((each, n) => each.refusal(DEAL, { id, points: 6 + n, version })),
  );
  expect(codes.filter(Boolean)).toEqual(['STALE', 'STALE']);
  expect((await student.get(READ, { id })).seats[0].cards).toEqual([6 + codes.indexOf(undefined)]);
  for (const each of dealers) expect(forGame(await each.get(TASKS), id)).toEqual([]);
});

test('who leaves the group loses the task and the game at once, and who joins later gets them', async () => {
  const { student, dealer, id } = await dealerGame(server);
  const newcomer = await server.person();
  const [old, fresh] = [dealer, newcomer].map((person) => person.subscribe(INBOX));
  const watched = dealer.subscribe(WATCH, { id });
  const { version } = await student.get(TAKE, { id });
  await old.until((tasks) => forGame(tasks, id).length === 1);
  await watched.until((game) => game.version === version);

  await change('groupRemoveMember', dealer);
  await old.until((tasks) => tasks.length === 0);
  expect(await dealer.refusal(DEAL, { id, points: 6, version })).toBe('NOT_FOUND');
  await change('groupAddMember', newcomer);
  await fresh.until((tasks) => forGame(tasks, id).length === 1);
  await newcomer.get(DEAL, { id, points: 6, version });

  await expect.poll(() => watched.ended).toBe(true);
  expect(watched.latest().version).toBe(version);
  expect([...dealer.closeCodes, ...newcomer.closeCodes]).toEqual([]);
});
