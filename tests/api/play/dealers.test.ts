import { expect, test } from 'vitest';
import { useServer } from '../../support/server.ts';
import {
  DEAL,
  DEAL_COURT,
  dealerGame,
  READ,
  START,
  TAKE,
  TASKS,
  WATCH,
} from '../../support/actors/twenty-one.ts';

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

test('a jack, queen or king keeps its picture, for whoever may see its points', async () => {
  const { student, teacher, dealer, id, take, stand } = await dealerGame(server);
  const courts = async (viewer) =>
    (await viewer.get(`{ game(id: "${id}") { ... on TwentyOneGame { seats { courts } } } }`)).seats[0].courts;
  await take(student, 10);
  await stand(teacher);
  const { version } = await student.get(TAKE, { id });
  expect(await dealer.refusal(DEAL_COURT, { id, court: 'QUEEN', points: 9, version })).toBe('BAD_INPUT');
  await dealer.get(DEAL_COURT, { id, court: 'QUEEN', version });
  await server.restart();
  expect(await Promise.all([student, teacher, dealer].map(courts))).toEqual([[null, 'QUEEN'], null, null]);
  await stand(student);
  await server.restart();
  expect(await courts(teacher)).toEqual([null, 'QUEEN']);
});

test('a dealer can tell whether the card that counted was their own', async () => {
  const { student, dealer, id, take } = await dealerGame(server);
  await take(student, 7);
  const last = `{ game(id: "${id}") { history(after: "2") { nodes { action byViewer } } } }`;
  for (const viewer of [dealer, await server.person('DEALER')])
    expect((await viewer.get(last)).history.nodes).toEqual([
      { action: 'DEAL_CARD', byViewer: viewer === dealer },
    ]);
});

test('a waiting game says at once when its last dealer goes, and when another comes', async () => {
  const { student, dealer, id } = await dealerGame(server);
  await student.get(TAKE, { id });
  const game = student.subscribe(`subscription { game(id: "${id}") { lacksDealer } }`);
  const list = student.subscribe('subscription { runningGames { lacksDealer } }');
  async function says(lacks) {
    await expect.poll(() => game.latest()?.lacksDealer).toBe(lacks);
    await expect
      .poll(async () => (await server.clock.advance(100), list.latest()?.[0].lacksDealer))
      .toBe(lacks);
  }
  await says(false);
  for (const dealerId of await server.services().roster.directory.dealerIds(null))
    await change('groupRemoveMember', { id: dealerId });
  await says(true);
  await change('groupAddMember', dealer);
  await says(false);
});
