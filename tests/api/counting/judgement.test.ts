import { expect, test } from 'vitest';
import { decisionKindOf, judgementOf, totalsOf } from '../../../api/review/counting.ts';
import { exported } from '../../support/actors/debrief.ts';
import { loadDice, withDraws } from '../../support/actors/dice.ts';
import { BANK, classmates, LEAVE, startGreed, THROW } from '../../support/actors/greed.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { act } from '../../support/actors/practice.ts';
import { drawOf } from '../../support/actors/seeds.ts';
import { useServer } from '../../support/server.ts';
import { judgementIn, oracle, sum } from './oracle.ts';

const server = useServer();

test.for([
  ['OBVIOUS', 'WIN_CHANCE', 0, 0.4, 0],
  ['OBVIOUS', 'WIN_CHANCE', 1, 0.4, 0],
  ['OBVIOUS', 'WIN_CHANCE', 1, 0, 0],
  ['REAL', 'WIN_CHANCE', 0, 0.4, 0.4],
  ['REAL', 'WIN_CHANCE', 1, 0.4, 0.4],
  ['NEAR_TIE', 'WIN_CHANCE', 0, 0.0009, 0.0009],
  ['NEAR_TIE', 'WIN_CHANCE', 0.5, 0.0009, 0],
  ['REAL', 'WIN_CHANCE', 0.5, 0.001, 0],
  ['NEAR_TIE', 'TURNS', 0.5, 0.009, 0.009],
  ['REAL', 'TURNS', 0.5, 0.01, 0.01],
])(
  'a decision is %s in %s at risk %d, with moves %d apart and a cost of %d',
  ([kind, measure, risk, gap, cost]) => {
    expect(decisionKindOf({ measure, risk, options: [{ value: 0 }, { value: gap }] }, cost)).toBe(kind);
  },
);

/** Six students play four games each against the teacher's bot, taking a card up to this sum. */
async function classThatTakesUpTo(limit) {
  const lesson = await newLesson(server);
  const students = await lesson.guests(6);
  const { id } = await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { gamesEach: 4, teacherBot: true });
  const TASKS = '{ myTasks { kind game { id ... on TwentyOneGame { seats { score } } } } }';
  while ((await lesson.read('latestRound { state }')).latestRound.state !== 'ENDED') {
    for (const student of students)
      for (const { game } of (await student.get(TASKS)).filter(({ kind }) => kind === 'MOVE'))
        await act(student, game.id, game.seats[0].score <= limit ? 'TAKE_CARD' : 'STAND');
    await server.clock.advance(3000);
    await lesson.settled();
  }
  const gameIds = (await lesson.round()).games.map((game) => game.id);
  const expected = sum(students.map(({ id }) => id).map(await oracle(server.admin, gameIds)));
  const debrief = await lesson.teacher.get(
    `{ debrief(roundId: "${id}") { judgement realDecisions decisionQuality } }`,
  );
  expect(debrief).toMatchObject({ judgement: judgementIn(expected), realDecisions: expected.realDecisions });
  const rows = await server.services().reviews.seats({ gameIds });
  expect(judgementOf(totalsOf(rows))).toBe(debrief.judgement);
  return debrief;
}

test('judgement tells a timid class from a sound one, where decision quality hardly does', async () => {
  const draws = () => Array.from({ length: 1000 }, (_, n) => drawOf('00', n));
  const timid = await withDraws(draws(), () => classThatTakesUpTo(11));
  const sound = await withDraws(draws(), () => classThatTakesUpTo(14));
  expect(timid.decisionQuality).toBeGreaterThan(0.8);
  expect(sound.judgement - timid.judgement).toBeGreaterThan(
    2 * (sound.decisionQuality - timid.decisionQuality),
  );
  expect(sound.judgement).toBeGreaterThan(timid.judgement);
});

test('once the last opponent has gone, a mistake costs turns', async () => {
  const [ann, ben] = await classmates(server, 2);
  const { id } = await startGreed(server.admin, [ann, ben]);
  await ben.get(LEAVE, { id });
  for (const faces of ['111234', '522346']) {
    loadDice(faces);
    await ann.get(THROW, { id });
    await ann.get(BANK, { id });
  }
  await ann.get(LEAVE, { id });
  const { review } = await ann.get(
    `{ game(id: "${id}") { review { seats { realMistakes costs { measure cost } } } } }`,
  );
  expect(review.seats[0]).toEqual({
    realMistakes: 1,
    costs: [{ measure: 'TURNS', cost: expect.any(Number) }],
  });
  expect(review.seats[0].costs[0].cost).toBeGreaterThan(0.01);
});

test('Greed alone is played, and neither won nor lost, in the export as in the record', async () => {
  const lesson = await newLesson(server);
  const student = await lesson.student();
  await lesson.start('GREED_TABLES', { tableSize: 1 });
  await lesson.playOut([student]);
  expect(await exported(lesson, 'STUDENTS')).toMatchObject([{ games: '1', wins: '0', losses: '0' }]);
  expect((await exported(lesson, 'DECISIONS'))[0].result).toBe('unopposed');
  expect((await student.get('{ me { record { games wins losses } } }')).record).toEqual({
    games: 1,
    wins: 0,
    losses: 0,
  });
});
