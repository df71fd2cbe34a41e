import { expect, test } from 'vitest';
import { BOT_PAUSE_MS } from '../../../api/bots/bots.ts';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { setHomework, WORK } from '../../support/actors/homework.ts';
import { act, LOOK, playToEnd, PRACTISE } from '../../support/actors/practice.ts';
import { useServer } from '../../support/server.ts';

const server = useServer({ env: { FACEDOWN_RATE_LIMITS: 'on' } });

const SEATS = '{ id assignmentId turnSeconds coached setup { rules } players { botStyle } }';
const standAtOnce = () => 'STAND';
const statesOf = ({ games }) => games.map(({ number, state }) => `${number} ${state}`);

test('games alternate seats, two devices get one game, a left game is used up, and the mark follows the rules', async () => {
  const course = await newCourse(server);
  const [ann, bob] = [await course.student({ name: 'Ann' }), await course.student({ name: 'Bob' })];
  const terms = {
    games: 3,
    coach: true,
    bot: 'CAUTIOUS',
    marking: 'JUDGEMENT',
    game: { twentyOne: { ties: 'FIRST_WINS' } },
  };
  const homework = await setHomework(server, course, terms);
  const desk = course.owner.subscribe(
    'subscription ($id: ID!) { assignment(id: $id) { progress { notStarted done } } }',
    { id: homework.id },
  );
  const home = ann.subscribe('subscription { myHomework(open: true) { nodes { myWork { finished } } } }');
  await desk.until(({ progress }) => progress.notStarted === 2);
  expect(await homework.read('myMark', ann)).toEqual({ myMark: 0 });

  const [first, ...others] = await Promise.all([1, 2, 3].map(() => homework.play(ann, SEATS)));
  expect(others).toEqual([first, first]);
  expect(first).toMatchObject({
    assignmentId: homework.id,
    turnSeconds: null,
    coached: true,
    setup: { rules: { ties: 'FIRST_WINS' } },
    players: [{ botStyle: null }, { botStyle: 'CAUTIOUS' }],
  });
  await playToEnd(server, ann, first.id);
  await home.until(({ nodes }) => nodes[0].myWork.finished === 1);
  expect((await homework.workOf(ann)).mark).toBeCloseTo(100 / 3);

  const second = await homework.play(ann, SEATS);
  expect(second.players).toEqual(first.players.toReversed());
  await playToEnd(server, ann, second.id, standAtOnce);
  const { record } = await ann.get('{ me { record(allRules: true) { realDecisions judgement } } }');
  expect(record.judgement).toBeLessThan(1);

  // The mistake in a game that was left costs nothing more than that game.
  const third = await homework.play(ann);
  await act(ann, third.id, 'STAND');
  await call(ann, 'Mutation.gameLeave', { gameId: third.id });
  const work = await homework.workOf(ann);
  expect(statesOf(work)).toEqual(['1 FINISHED', '2 FINISHED', '3 LEFT']);
  expect(work).toMatchObject({ ...record, status: 'DONE', finished: 2, gamesLeft: 0, canPlay: false });
  expect(work.mark).toBeCloseTo((200 / 3) * record.judgement);
  expect(await refusalOf(ann, 'Mutation.assignmentPlay', { assignmentId: homework.id })).toBe(
    'HOMEWORK_DONE',
  );
  await home.until(({ nodes }) => nodes.length === 0);
  await desk.until(({ progress }) => progress.done === 1);

  const seen = await homework.read(`work { nodes { name ${WORK} } } progress { meanMark games }`);
  expect(seen.work.nodes).toMatchObject([
    { name: 'Ann', ...work },
    { name: 'Bob', status: 'NOT_STARTED' },
  ]);
  expect(seen.progress).toEqual({ meanMark: work.mark, games: 3 });
  expect(await homework.read('work { nodes { name } } progress { done }', bob)).toEqual({
    work: null,
    progress: null,
  });

  const { commonMistakes, ...debrief } = await call(
    course.owner,
    'Query.assignmentDebrief',
    { assignmentId: homework.id },
    '{ games realMistakes commonMistakes { choice times } students { nodes { name games } } }',
  );
  expect(debrief).toEqual({ games: 3, realMistakes: 2, students: { nodes: [{ name: 'Ann', games: 3 }] } });
  expect(commonMistakes).toEqual([{ choice: 'STAND', times: 2 }]);

  await homework.update({ marking: 'COMPLETION' });
  expect((await homework.workOf(ann)).mark).toBeCloseTo(200 / 3);
  await homework.update({ games: 1 });
  expect(await homework.workOf(ann)).toMatchObject({ mark: 100, finished: 1 });
  const change = { id: homework.id, input: { game: { greed: {} } } };
  expect(await refusalOf(course.owner, 'Mutation.assignmentUpdate', change)).toBe('HOMEWORK_BEGUN');
});

test('nobody plays for a student, advises them or sees their hand, and they cannot start afresh', async () => {
  const course = await newCourse(server);
  const student = await server.person(['STUDENT', 'TEACHER']);
  await call(server.admin, 'Mutation.courseEnrol', { courseId: course.id, userIds: [student.id] });
  const homework = await setHomework(server, course);
  const { id } = await homework.play(student);
  await act(student, id, 'TAKE_CARD');
  await server.clock.advance(BOT_PAUSE_MS * 2);

  const HELP = `{ canHandOver canCallOff coach { best } review { __typename }
    history { nodes { game { coach { best } review { __typename } } } } }`;
  const { history, ...offered } = await call(student, 'Query.game', { id }, HELP);
  expect(offered).toEqual({ canHandOver: false, canCallOff: false, coach: null, review: null });
  expect(history.nodes.map(({ game }) => game)).toEqual(Array(3).fill({ coach: null, review: null }));
  for (const name of ['gameHandOver', 'gameCallOff'])
    expect(await refusalOf(student, `Mutation.${name}`, { gameId: id })).toBe('HOMEWORK_GAME');
  expect(await call(student, 'Mutation.gameHandOverAll')).toBe(0);

  const HANDS = '{ ... on TwentyOneGame { seats { score } } }';
  expect((await call(course.owner, 'Query.game', { id }, HANDS)).seats).toEqual([
    { score: null },
    { score: null },
  ]);
  await playToEnd(server, student, id, standAtOnce);
  expect((await call(course.owner, 'Query.game', { id }, HANDS)).seats[0].score).toEqual(expect.any(Number));
  expect(await refusalOf(student, 'Mutation.gameRematch', { gameId: id })).toBe('NO_REMATCH');

  // A teacher may call a game off, and another then takes its number and its seat.
  const spoilt = await homework.play(student, SEATS);
  await call(course.owner, 'Mutation.gameCallOff', { gameId: spoilt.id });
  expect((await homework.play(student, SEATS)).players).toEqual(spoilt.players);
  expect(statesOf(await homework.workOf(student))).toEqual(['1 FINISHED', 'null ABANDONED', '2 RUNNING']);
});

test('homework is outside the limit on running games, and Greed that is left is not replaced', async () => {
  const course = await newCourse(server);
  const student = await course.student();
  const [before, after] = [
    await setHomework(server, course),
    await setHomework(server, course, { game: { greed: {} } }),
  ];
  await before.play(student);
  const input = { kind: 'TwentyOne', bots: ['CAUTIOUS'] };
  await Promise.all(Array.from({ length: 100 }, () => student.get(PRACTISE, { input })));
  expect(await student.refusal(PRACTISE, { input })).toBe('RATE_LIMITED');

  const { id } = await after.play(student);
  await call(student, 'Mutation.gameLeave', { gameId: id });
  expect((await student.get(LOOK, { id })).status).not.toBe('RUNNING');
  expect(await after.workOf(student)).toMatchObject({
    gamesLeft: 1,
    finished: 0,
    games: [{ state: 'LEFT' }],
  });
});

test("a class's progress follows each game, also one that is stored after a later one", async () => {
  const course = await newCourse(server);
  const [ann, bob] = [await course.student({ name: 'Ann' }), await course.student({ name: 'Bob' })];
  const homework = await setHomework(server, course);
  const seen = async () => (await homework.read(`work { nodes { ${WORK} } }`)).work.nodes;
  const [early, later] = [await homework.play(ann), await homework.play(bob)];
  const { game } = server.services().database.prisma;
  await game.update({ where: early, data: { assignmentId: null } });
  expect((await seen()).map(statesOf)).toEqual([[], ['1 RUNNING']]);
  await game.update({ where: early, data: { assignmentId: homework.id } });
  expect((await seen()).map(statesOf)).toEqual([['1 RUNNING'], ['1 RUNNING']]);

  await playToEnd(server, bob, later.id, standAtOnce);
  await homework.play(bob);
  expect((await seen()).map(statesOf)).toEqual([['1 RUNNING'], ['1 FINISHED', '2 RUNNING']]);
  expect(await seen()).toEqual([await homework.workOf(ann), await homework.workOf(bob)]);
});
