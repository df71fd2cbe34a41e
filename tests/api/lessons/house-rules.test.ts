import { expect, test } from 'vitest';
import { DEBRIEF, exported, total } from '../../support/actors/debrief.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const SMALL = { twentyOne: { limit: 12, lowestCard: 1, highestCard: 6 } };
const SMALL_NAME = 'TwentyOne highestCard=6 limit=12 lowestCard=1';
const UPDATE = `mutation ($id: ID!, $input: LessonUpdateInput!) {
  lessonUpdate(lessonId: $id, input: $input) { nextFormat nextSetup { changed } } }`;
const CURVES = `query ($roundId: ID!) { debrief(roundId: $roundId) { setup { changed } seats { wins { chance } }
  choices { fact points { band { from to } decisions best bestExpected } } } }`;

async function played(lesson, players, input) {
  const { id: roundId } = await lesson.start(null, input);
  await lesson.playOut(players);
  return { roundId };
}

test('rounds with different rules are each debriefed by their own, and exported apart', async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(6);
  const pairs = (game, gamesEach) => played(lesson, guests, { game, seating: 'PAIRS', gamesEach });
  const rounds = [
    await pairs({ twentyOne: {} }, 1),
    await pairs(SMALL, 12),
    await pairs({ twentyOne: { openHands: true } }, 1),
  ];
  await server.restart();

  const [standard, small, open] = await Promise.all(rounds.map((round) => lesson.teacher.get(CURVES, round)));
  expect(standard.seats[0].wins.chance).toBeCloseTo(0.484353, 5);
  expect(small.seats[0].wins.chance).toBeCloseTo(0.48207, 4);
  expect(open.seats[0].wins.chance).toBeCloseTo(0.496908, 5);
  expect(open).toMatchObject({
    setup: { changed: ['openHands'] },
    choices: [{ fact: 'sum' }, { fact: 'opponentSum' }],
  });
  const { draws } = await lesson.teacher.get(DEBRIEF, rounds[1]);
  expect(draws[0].faces.map(({ face }) => face)).toEqual([1, 2, 3, 4, 5, 6]);

  // Where best play mixes, the curve has the export's chances of taking a card.
  const decisions = await exported(lesson, 'DECISIONS', { round: 2 });
  expect(decisions[0]).toMatchObject({
    house_rules: SMALL_NAME,
    rule_limit: '12',
    rule_open_hands: '0',
    rule_goal: '',
  });
  const mixed = decisions.filter(({ choice_chance }) => choice_chance > 0.01 && choice_chance < 0.99);
  expect(mixed.length).toBeGreaterThan(0);
  expect(total(mixed, ({ mistake }) => mistake)).toBe(0);
  expect(small.choices[0].points.some(({ bestExpected }) => !Number.isInteger(bestExpected))).toBe(true);

  const students = await exported(lesson, 'STUDENTS');
  expect(students).toHaveLength(18);
  expect(students.slice(0, 3)).toMatchObject([
    { name: 'Guest 1', house_rules: 'standard', games: '1' },
    { name: 'Guest 1', house_rules: SMALL_NAME, games: '12' },
    { name: 'Guest 1', house_rules: 'TwentyOne openHands=true', games: '1' },
  ]);
  expect(await exported(lesson, 'STUDENTS', { acrossRules: true })).toMatchObject(
    guests.map(() => ({ house_rules: 'all', games: '14' })),
  );
});

test('a short Greed with fresh dice is debriefed in bands that suit it', async () => {
  const lesson = await newLesson(server);
  const game = { greed: { goal: 1000, entry: 0, freshDice: true } };
  const round = await played(lesson, await lesson.guests(4), { game, tableSize: 2 });
  const { choices } = await lesson.teacher.get(CURVES, round);
  expect(choices.map(({ fact }) => fact)).toEqual(['turnPoints', 'diceLeft']);
  for (const { band } of choices[0].points) expect(band.to).toBe(band.from === 700 ? null : band.from + 99);
  expect((await exported(lesson, 'DECISIONS'))[0]).toMatchObject({
    format: 'GREED_TABLES',
    rule_fresh_dice: '1',
  });
});

test.for([
  [null, {}, 'Name exactly one game'],
  ['GREED_TABLES', { game: SMALL }, 'Name exactly one game'],
  ['TWENTY_ONE_IN_PAIRS', { seating: 'AGAINST_TEACHER' }, 'is not seated AGAINST_TEACHER'],
  [null, { game: { greed: {} }, seating: 'PAIRS' }, 'seating must be one of TABLES'],
  [null, { game: { greed: { goal: 900 } } }, 'goal must be from 1000 to 10000'],
  [null, { game: SMALL, cardSource: 'DEALER' }, 'With dealers, lowestCard must be 6'],
])('a round of %s with %j is refused, and nothing is stored', async ([format, input, message]) => {
  const lesson = await newLesson(server);
  await lesson.guest();
  await expect(lesson.start(format, input)).rejects.toThrow(message);
  expect(await lesson.read('rounds { id }')).toEqual({ rounds: [] });
});

test('what comes next keeps whatever a change leaves out', async () => {
  const { teacher, id } = await newLesson(server);
  const next = async (input) => {
    const { nextFormat, nextSetup } = await teacher.get(UPDATE, { id, input });
    return [nextFormat, ...nextSetup.changed].join(' ');
  };
  expect(await next({})).toBe('TWENTY_ONE_AGAINST_TEACHER');
  expect(await next({ nextSeating: 'PAIRS' })).toBe('TWENTY_ONE_IN_PAIRS');
  expect(await next({ nextGame: { twentyOne: { limit: 18 } } })).toBe('TWENTY_ONE_IN_PAIRS limit');
  expect(await next({ nextSeating: 'AGAINST_TEACHER', title: 'Luck' })).toBe(
    'TWENTY_ONE_AGAINST_TEACHER limit',
  );
  expect(await next({ nextGame: { greed: { entry: 0 } } })).toBe('GREED_TABLES entry');
  expect(await next({ nextFormat: 'TWENTY_ONE_IN_PAIRS' })).toBe('TWENTY_ONE_IN_PAIRS');
});
