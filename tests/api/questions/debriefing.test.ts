import { expect, test } from 'vitest';
import { call, newCourse } from '../../support/actors/courses.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { ANSWER, predict, READ_QUESTION, reasonOf, REVEAL } from '../../support/actors/questions.ts';
import { DEAL, STAND, TAKE } from '../../support/actors/twenty-one.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const debriefOf = ({ teacher }, { id: roundId }, fields) =>
  call(teacher, 'Query.debrief', { roundId }, `{ ${fields} }`);
const PREDICTIONS = `predictions { question { predicts distribution { median } }
  did { value agreement } trials best { value agreement seat } low high }`;
const CONTRAST = '{ count trials otherCount otherTrials low high }';
const comparison = (other) => `comparison${other ? `(roundId: "${other.id}")` : ''} {
  rounds students judgement ${CONTRAST} firstSeatWins ${CONTRAST} choices { fact points { band { from } chosen ${CONTRAST} } } }`;

/** A round in which the teacher stands on nothing, and each guest takes the cards of their hand and stands. */
async function play(lesson, guests, hands, options = {}) {
  const dealer = await server.person('DEALER');
  const round = await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { cardSource: 'DEALER', ...options });
  const playing = guests.map(async (guest, place) => {
    const { id } = round.games.nodes.find(({ players }) => players[0].id === guest.id);
    for (const [turn, points] of hands[place].entries()) {
      await dealer.get(DEAL, { id, points, version: (await guest.get(TAKE, { id })).version });
      if (turn === 0) await lesson.teacher.get(STAND, { id });
    }
    await guest.get(STAND, { id });
  });
  await Promise.all(playing);
  await lesson.settled();
  return round;
}

/** A round that ends before its first move. */
async function cutShort(lesson, format, options) {
  const round = await lesson.start(format, options);
  await lesson.do('roundEnd');
  return round;
}

test("a prediction waits for its game's next round, whose end reveals it beside the class's play and best play", async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(3);
  const threshold = await predict(lesson, 'THRESHOLD');
  expect(threshold).toMatchObject({ min: 0, max: 21, step: 1, round: null });
  expect(await predict(lesson, 'FIRST_SEAT_WINS')).toMatchObject({ min: 0, max: 100, unit: '%' });
  await Promise.all(guests.map((guest, place) => guest.get(ANSWER, { id: threshold.id, value: 15 + place })));

  const greed = await cutShort(lesson, 'GREED_TABLES');
  expect((await debriefOf(lesson, greed, PREDICTIONS)).predictions).toEqual([]);
  expect(await guests[0].get(READ_QUESTION, threshold)).toMatchObject({ revealed: false, round: null });

  // Cards are taken at 0, 6, 7 and 12, and refused at 10, 13 and 18.
  const round = await play(lesson, guests, [[10], [7, 6], [6, 6, 6]]);
  expect(await reasonOf(guests[0], ANSWER, { id: threshold.id, value: 14 })).toBe('QUESTION_OVER');
  const [sums, seats] = (await debriefOf(lesson, round, PREDICTIONS)).predictions;
  expect(sums).toMatchObject({
    question: { distribution: { median: 16 } },
    did: { value: 7, agreement: expect.closeTo(8 / 9) },
    trials: 9,
    best: [{ value: expect.any(Number) }],
  });
  expect(seats).toMatchObject({
    question: { distribution: null },
    did: { value: 100 },
    trials: 3,
    low: 0,
    high: 100,
  });

  const hindsight = await predict(lesson, 'JUDGEMENT', { roundId: round.id });
  await guests[0].get(ANSWER, { id: hindsight.id, value: 90 });
  expect((await debriefOf(lesson, round, PREDICTIONS)).predictions).toHaveLength(2);
  await lesson.teacher.get(REVEAL, hindsight);
  const { judgement, predictions } = await debriefOf(lesson, round, `judgement ${PREDICTIONS}`);
  expect(predictions[2]).toMatchObject({
    did: { value: expect.closeTo(100 * judgement) },
    best: [{ value: 100 }],
  });
});

test("best play's figures are the solver's, even for a round in which nobody moved", async () => {
  const lesson = await newLesson(server);
  await lesson.guests(2);
  async function bestIn(format, game) {
    for (const kind of ['THRESHOLD', 'FIRST_SEAT_WINS']) await predict(lesson, kind, { game });
    const round = await cutShort(lesson, format, game.greed && { tableSize: 2 });
    const { predictions } = await debriefOf(lesson, round, PREDICTIONS);
    expect(predictions.map(({ did }) => did)).toEqual([null, null]);
    return predictions.map(({ best }) => best);
  }

  const [first, second] = [14, 15].map((value, seat) => ({ value, seat, agreement: expect.closeTo(1, 2) }));
  expect(await bestIn('TWENTY_ONE_IN_PAIRS', { twentyOne: {} })).toMatchObject([
    [first, second],
    [{ value: expect.closeTo(48.4353, 3) }],
  ]);
  expect((await bestIn('TWENTY_ONE_AGAINST_TEACHER', { twentyOne: {} }))[0]).toEqual([first]);
  const [[banking], [wins]] = await bestIn('GREED_TABLES', { greed: {} });
  expect(wins.value).toBeCloseTo(55.3707, 3);
  // With three dice left, the solver throws at 300 and banks at 350. Other counts of dice move the point.
  expect(banking.value).toBeGreaterThanOrEqual(200);
  expect(banking.value).toBeLessThanOrEqual(350);
  expect(banking.agreement).toBeLessThan(0.95);
});

test('a round stands beside any other of its game in the course, or all earlier ones with its rules, and no more', async () => {
  const course = await newCourse(server);
  const { id: courseId, owner } = course;
  async function section(input, teacher, size = 1) {
    const lesson = await newLesson(server, input, teacher);
    return { lesson, guests: await lesson.guests(size) };
  }
  const monday = await section({ courseId, title: 'Monday' }, owner, 8);
  const timid = await play(monday.lesson, monday.guests, Array(8).fill([7]));
  const tuesday = await section({ courseId, title: 'Tuesday' }, await course.assistant());
  const bold = await play(tuesday.lesson, tuesday.guests, [[7, 7]]);
  const otherRules = await play(tuesday.lesson, tuesday.guests, [[7]], {
    game: { twentyOne: { limit: 18 } },
  });
  const otherGame = await cutShort(tuesday.lesson, 'GREED_TABLES');

  const strangers = [];
  for (const input of [{ courseId }, { courseId: (await newCourse(server, owner, 'Another')).id }, {}]) {
    const { lesson } = await section(input, owner);
    if (input.courseId === courseId) await lesson.do('lessonRehearse', { count: 1 });
    strangers.push(await cutShort(lesson, 'TWENTY_ONE_IN_PAIRS'));
  }

  const { lesson, guests } = await section({ courseId, title: 'Friday' }, owner, 6);
  const round = await play(lesson, guests, Array(6).fill([7, 7]));
  const later = await cutShort(lesson, 'TWENTY_ONE_IN_PAIRS');
  const underWay = await lesson.start('TWENTY_ONE_IN_PAIRS');

  const listed = await debriefOf(lesson, round, 'earlierRoundCount comparableRounds { nodes { id } }');
  expect(listed.comparableRounds.nodes).toEqual([later, otherRules, bold, timid].map(({ id }) => ({ id })));
  expect(listed.earlierRoundCount).toBe(2);
  for (const other of [...strangers, otherGame, underWay, round])
    expect(await debriefOf(lesson, round, comparison(other))).toEqual({ comparison: null });

  const atSeven = ({ choices: [{ points }] }) => points.find(({ band }) => band.from === 7).chosen;
  const pooled = (await debriefOf(lesson, round, comparison())).comparison;
  expect(pooled).toMatchObject({
    rounds: 2,
    students: 9,
    firstSeatWins: { count: 6, otherCount: 9, otherTrials: 9 },
  });
  expect(atSeven(pooled)).toMatchObject({ count: 6, trials: 6, otherCount: 1, otherTrials: 9, low: 0 });
  // Everyone took a card where nearly nobody had, which chance does not explain. Beside one student, it would.
  expect(atSeven(pooled).high).toBeLessThan(1);
  const beside = (await debriefOf(lesson, round, comparison(otherRules))).comparison;
  expect(atSeven(beside)).toMatchObject({ count: 6, otherCount: 0, otherTrials: 1, high: 1 });
});
