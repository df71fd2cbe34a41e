import { expect, test } from 'vitest';
import { ISSUE_PASS, newLesson } from '../../support/actors/lessons.ts';
import { drawOf } from '../../support/actors/seeds.ts';
import { dealerGame, LEAVE, READ, START, TAKE } from '../../support/actors/twenty-one.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const SMALL = { limit: 12, lowestCard: 1, highestCard: 6 };
const SETUP = 'id setup { kind rules changed }';
const start = (name, input) => `mutation ($input: ${input}!) { ${name}(input: $input) { ${SETUP} } }`;
const PRACTISE = start('practiceStart', 'PracticeStartInput');
const HISTORY = `query ($id: ID!) { game(id: $id) { fairness { seed faces }
  history { nodes { drawn game { setup { changed } } } } } }`;

const refusalOf = async (client, document, input) => {
  const [{ message, extensions }] = (await client.send(document, { input })).errors;
  return { message, ...extensions };
};

test('every way of starting a game takes house rules, which a restart and a rematch keep', async () => {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  const rules = { goal: 1000, entry: null };
  const games = [
    await teacher.get(start('twentyOneStart', 'TwentyOneStartInput'), {
      input: { studentId: student.id, rules: SMALL },
    }),
    await teacher.get(start('greedStart', 'GreedStartInput'), { input: { playerIds: [student.id], rules } }),
    await teacher.get(start('greedStartOnDevice', 'GreedStartOnDeviceInput'), {
      input: { names: ['A'], rules },
    }),
    await teacher.get(PRACTISE, { input: { game: { greed: rules }, bots: ['CAUTIOUS'] } }),
  ];
  const short = { kind: 'Greed', rules: { goal: 1000, entry: 300, freshDice: false }, changed: ['goal'] };
  const small = {
    kind: 'TwentyOne',
    rules: { ...SMALL, openHands: false, ties: 'REPLAY' },
    changed: Object.keys(SMALL),
  };
  expect(games.map(({ setup }) => setup)).toEqual([small, short, short, short]);

  const ask = (mutation, id) =>
    teacher.get(`mutation ($id: ID!) { ${mutation}(gameId: $id) { ${SETUP} } }`, { id });
  await ask('gameCallOff', games[0].id);
  await server.restart();
  for (const { id } of games.slice(1)) await ask('gameCallOff', id);
  for (const { id, setup } of games) expect((await ask('gameRematch', id)).setup).toEqual(setup);
});

test.for([
  [{ twentyOne: { limit: 9 } }, 'limit must be from 10 to 31.'],
  [{ twentyOne: { limit: 32 } }, 'limit must be from 10 to 31.'],
  [{ twentyOne: { lowestCard: 0 } }, 'lowestCard must be from 1 to 10.'],
  [{ twentyOne: { highestCard: 6 } }, 'highestCard must be from 7 to 11.'],
  [{ twentyOne: { limit: 10 } }, 'highestCard must be from 7 to 10.'],
  [{ twentyOne: { limit: 10, lowestCard: 10 } }, 'lowestCard must be from 1 to 9.'],
  [{ greed: { goal: 10_050 } }, 'goal must be from 1000 to 10000, in steps of 50.'],
  [{ greed: { entry: 75 } }, 'entry must be from 0 to 1000, in steps of 50.'],
  [{}, 'Name exactly one game: one of twentyOne, greed.'],
  [{ greed: {}, twentyOne: {} }, 'Name exactly one game: one of twentyOne, greed.'],
])('%j is refused, and the answer names the range', async ([game, message]) => {
  const refusal = await refusalOf(await server.person('STUDENT'), PRACTISE, { game, bots: ['CAUTIOUS'] });
  expect(refusal).toMatchObject({ code: 'BAD_INPUT', message });
});

test("dealers keep the pack's cards, and obey any limit", async () => {
  const { teacher, student, take } = await dealerGame(server, { rules: { limit: 15 } });
  await take(student, 10);
  await take(teacher, 6);
  expect(await take(student, 6)).toMatchObject({ ending: 'BUST', winner: { id: teacher.id } });
  const input = { studentId: student.id, cardSource: 'DEALER', rules: SMALL };
  expect(await refusalOf(teacher, START, input)).toMatchObject({ code: 'BAD_INPUT', reason: 'DEALERS_PACK' });
});

test("the history carries the rules, and its draws follow from the seed and the game's faces", async () => {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  const rules = { lowestCard: 2, highestCard: 8, limit: 31 };
  const { id } = await teacher.get(START, { input: { studentId: student.id, rules } });
  for (const player of [student, teacher, student, teacher]) await player.get(TAKE, { id });
  await student.get(LEAVE, { id });
  const { fairness, history } = await teacher.get(HISTORY, { id });
  expect(fairness.faces).toEqual([2, 3, 4, 5, 6, 7, 8]);
  expect(history.nodes.flatMap(({ drawn }) => drawn)).toEqual(
    [0, 1, 2, 3].map((n) => 2 + drawOf(fairness.seed, n, 7)),
  );
  expect(history.nodes[1].game.setup.changed).toEqual(['limit', 'lowestCard', 'highestCard']);
});

test('open hands are shown to all who may see the game, and to nobody else', async () => {
  const { teacher, student, dealer, id, take } = await dealerGame(server, { rules: { openHands: true } });
  await take(student, 9);
  for (const viewer of [teacher, dealer, server.admin])
    expect((await viewer.get(READ, { id })).seats[0]).toMatchObject({ cards: [9], score: 9 });
  expect(await (await server.person('STUDENT')).get(READ, { id })).toBeNull();
  expect((await teacher.get(HISTORY, { id })).fairness.seed).toBeNull();
});

test.for([
  [true, 'RUNNING'],
  [false, 'ABANDONED'],
])("with openHands: %s, a guest's new phone finds their game %s", async ([openHands, status]) => {
  const lesson = await newLesson(server);
  const guest = await lesson.guest();
  const { games } = await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { game: { twentyOne: { openHands } } });
  const pass = await lesson.teacher.get(ISSUE_PASS, { lessonId: lesson.id, userId: guest.id });
  await server.client().get('mutation ($pass: String!) { lessonReturn(pass: $pass) { token } }', { pass });
  expect((await lesson.teacher.get(READ, games.nodes[0])).status).toBe(status);
});

test('every preset that the API lists starts a game as it stands', async () => {
  const student = await server.person('STUDENT');
  const kinds = await student.get(
    '{ gameKinds { setupField presets { name rules } rules { name min max step } } }',
  );
  expect(kinds[1].rules[0]).toEqual({ name: 'goal', min: 1000, max: 10_000, step: 50 });
  expect(kinds.flatMap(({ presets }) => presets)).toHaveLength(6);
  for (const { setupField, presets } of kinds) {
    for (const { rules } of presets) {
      const input = { game: { [setupField]: rules }, bots: ['CAUTIOUS'] };
      expect((await student.get(PRACTISE, { input })).setup.rules).toEqual(rules);
    }
  }
});

test("Greed's scoring table has its nine lines", async () => {
  const lines = await server.admin.get('{ greedScoring { dice points } }');
  expect(lines.map(({ dice, points }) => `${dice.join('')}:${points}`).join(' ')).toBe(
    '111111:3000 111:1000 222:200 333:300 444:400 555:500 666:600 1:100 5:50',
  );
});
