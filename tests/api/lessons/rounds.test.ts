import { describe, expect, test } from 'vitest';
import { GATHER_MS, RESULT_MS } from '../../../api/lessons/rounds/conductor.ts';
import { doTasks, newLesson, START_ROUND, WATCH_PLACE } from '../../support/actors/lessons.ts';
import { useServer } from '../../support/server.ts';
import { LEAVE, READ, STAND, TAKE } from '../../support/actors/twenty-one.ts';

const server = useServer();

const [AGAINST_TEACHER, PAIRS, GREED] = ['TWENTY_ONE_AGAINST_TEACHER', 'TWENTY_ONE_IN_PAIRS', 'GREED_TABLES'];
const seatsOf = ({ players }) => players.map(({ id, isBot }) => (isBot ? 'bot' : id));

async function lessonOf(count) {
  const lesson = await newLesson(server);
  return { lesson, teacher: lesson.teacher, guests: await lesson.guests(count) };
}

describe('a program that works from its inbox plays a whole round', () => {
  test('against a teacher who plays up to twelve students by hand', async () => {
    const { lesson, teacher, guests } = await lessonOf(3);
    expect(await lesson.start(AGAINST_TEACHER, { gamesEach: 2 })).toMatchObject({
      teacherBot: false,
      gamesPlanned: 6,
    });
    const round = await lesson.playOut([teacher, ...guests]);
    expect(round).toMatchObject({ cutShort: false, gamesEnded: 6 });
    expect(round.games.map(seatsOf).toSorted()).toEqual(
      [...guests, ...guests].map(({ id }) => [id, teacher.id]).toSorted(),
    );
  });

  test('against the bot that moves for the teacher of thirteen, who then reads all results at once', async () => {
    const { lesson, teacher, guests } = await lessonOf(13);
    expect((await lesson.start(AGAINST_TEACHER)).teacherBot).toBe(true);
    expect((await lesson.playOut(guests)).games.map(({ status }) => status)).toEqual(
      Array(13).fill('FINISHED'),
    );
    expect(await teacher.get('mutation { gameAcknowledgeAll }')).toBe(13);
  });

  test('in pairs that change seats each game, with a bot in the odd seat', async () => {
    const { lesson, guests } = await lessonOf(3);
    await lesson.start(PAIRS, { gamesEach: 2, turnSeconds: 60 });
    const games = (await lesson.playOut(guests)).games.map(seatsOf);
    expect(games.flat().filter((id) => id === 'bot')).toHaveLength(2);
    for (const { id } of guests) {
      const [first, second, ...more] = games.filter((seats) => seats.includes(id));
      expect([second, more]).toEqual([first.toReversed(), []]);
    }
  });

  test('at Greed tables of the chosen size', async () => {
    const { lesson, guests } = await lessonOf(5);
    await lesson.start(GREED, { tableSize: 3 });
    const { games } = await lesson.playOut(guests);
    expect(games.map(({ players, status }) => [players.length, status])).toEqual([
      [3, 'FINISHED'],
      [3, 'FINISHED'],
    ]);
    expect(games.flatMap(seatsOf).toSorted()).toEqual([...guests.map(({ id }) => id), 'bot'].toSorted());
  });
});

test('starting twice with one requestId starts one round, and without it the second is refused', async () => {
  const { lesson, teacher } = await lessonOf(2);
  const rounds = await Promise.all([1, 2, 3].map(() => lesson.start(PAIRS, { requestId: 'once' })));
  expect(new Set(rounds.map(({ id }) => id)).size).toBe(1);
  expect(await teacher.refusal(START_ROUND, { input: { lessonId: lesson.id, format: PAIRS } })).toBe(
    'CONFLICT',
  );
  expect((await lesson.round()).games).toHaveLength(1);
});

test.for([
  [{ gamesEach: 0 }, 'OUT_OF_RANGE'],
  [{ format: GREED, tableSize: 13 }, 'OUT_OF_RANGE'],
  [{ turnSeconds: 1 }, 'TURN_SECONDS'],
  [{ cardSource: 'DEALER', dealerIds: ['nobody'] }, 'NAMED_NON_DEALER'],
  [{ cardSource: 'DEALER' }, 'NO_DEALER'],
  [{}, 'NOBODY_JOINED'],
])('a round with %j is refused as %s and leaves nothing behind', async ([options, why]) => {
  const { lesson, teacher } = await lessonOf(why === 'NOBODY_JOINED' ? 0 : 2);
  const { errors } = await teacher.send(START_ROUND, {
    input: { lessonId: lesson.id, format: PAIRS, ...options },
  });
  expect(errors[0].extensions.reason ?? errors[0].extensions.code).toBe(why);
  expect(await lesson.read('rounds { id }')).toEqual({ rounds: [] });
});

test('latecomers who come together meet each other, and one alone gets a bot after a moment', async () => {
  const { lesson } = await lessonOf(2);
  await lesson.start(PAIRS);
  const late = [await lesson.guest(), await lesson.guest()];
  const alone = await lesson.guest();
  expect((await lesson.round()).games).toHaveLength(2);
  await server.clock.advance(GATHER_MS);
  const [, second, third] = (await lesson.round()).games.map(seatsOf);
  expect([second.toSorted(), third]).toEqual([late.map(({ id }) => id).toSorted(), [alone.id, 'bot']]);
});

test('a phone keeps the result until it is read, while the next game has begun', async () => {
  const {
    lesson,
    guests: [guest],
  } = await lessonOf(1);
  const place = guest.subscribe(WATCH_PLACE, { id: lesson.id });
  await lesson.start(AGAINST_TEACHER, { gamesEach: 2 });
  const { gameId: id } = await place.until(({ gameNumber }) => gameNumber === 1);
  await guest.get(LEAVE, { id });
  await lesson.settled();
  expect((await lesson.round()).games).toHaveLength(2);
  expect(await place.until(({ gamesEnded }) => gamesEnded === 1)).toMatchObject({ gameId: id });
  await guest.get('mutation { gameAcknowledgeAll }');
  await place.until(({ gameNumber, gameId }) => gameNumber === 2 && gameId !== id);
});

test('with a clock the next game waits for the result to be read, but not for ever', async () => {
  const {
    lesson,
    guests: [guest],
  } = await lessonOf(1);
  await lesson.start(AGAINST_TEACHER, { gamesEach: 3, turnSeconds: 60 });
  const started = async () => (await lesson.settled(), (await lesson.round()).games);
  await guest.get(LEAVE, (await started())[0]);
  expect(await started()).toHaveLength(1);
  await guest.get('mutation { gameAcknowledgeAll }');
  await guest.get(LEAVE, (await started())[1]);
  expect(await started()).toHaveLength(2);
  await server.clock.advance(RESULT_MS);
  expect(await started()).toHaveLength(3);
});

test("the teacher's seat has no clock, and a bot can take all of the teacher's queue", async () => {
  const { lesson, guests } = await lessonOf(2);
  await lesson.start(AGAINST_TEACHER, { turnSeconds: 10 });
  await Promise.all(guests.map(doTasks));
  expect((await lesson.round()).games.map(({ deadline }) => deadline)).toEqual([null, null]);
  expect((await lesson.monitor()).teacherMoves).toBe(2);
  await lesson.do('roundSetTeacherBot', { on: true });
  expect((await lesson.playOut(guests)).gamesEnded).toBe(2);
});

test('a pause holds moves, clocks and latecomers, and charges nobody for the time', async () => {
  const {
    lesson,
    guests: [guest],
  } = await lessonOf(1);
  const [{ id }] = (await lesson.start(AGAINST_TEACHER, { turnSeconds: 10 })).games.nodes;
  await server.clock.advance(4000);
  await lesson.do('roundPause');
  await lesson.guest();
  await server.clock.advance(30_000);
  expect(await guest.refusal(STAND, { id })).toBe('PAUSED');
  expect(await lesson.round()).toMatchObject({ state: 'PAUSED', games: [{ paused: true }] });
  await lesson.do('roundResume');
  const { games } = await lesson.round();
  expect(games.map(({ deadline }) => Date.parse(deadline) - server.clock.now())).toEqual([6000, 10_000]);
});

test('ending a round abandons its games, and closing the lesson ends the next and frees the code', async () => {
  const { lesson } = await lessonOf(2);
  const abandoned = { state: 'ENDED', cutShort: true, games: [{ status: 'ABANDONED' }] };
  await lesson.start(PAIRS, { gamesEach: 3 });
  await lesson.do('roundEnd');
  expect(await lesson.round()).toMatchObject(abandoned);
  expect(await lesson.do('roundPause')).toBe('ROUND_OVER');
  await lesson.start(GREED);
  await lesson.do('lessonClose');
  expect(await lesson.round()).toMatchObject({ ...abandoned, number: 2 });
  expect(await lesson.read('code')).toEqual({ code: null });
  await expect(lesson.start(GREED)).rejects.toThrow('LESSON_CLOSED');
  await expect(lesson.guest()).rejects.toThrow('WRONG_CODE');
});

test('only the named dealers deal, they sit the round out, and the teacher can do without them', async () => {
  const {
    lesson,
    guests: [guest],
  } = await lessonOf(1);
  const [named, other] = [await server.person(['DEALER', 'STUDENT']), await server.person('DEALER')];
  await named.get(`mutation { lessonJoin(code: "${lesson.code}") { token } }`);
  const round = await lesson.start(AGAINST_TEACHER, {
    cardSource: 'DEALER',
    dealerIds: [named.id],
    gamesEach: 2,
  });
  const [{ id }, ...more] = round.games.nodes;
  await guest.get(TAKE, { id });
  const tasksOf = (dealer) => dealer.get('{ myTasks { kind } }');
  expect([more, await tasksOf(named), await tasksOf(other)]).toEqual([[], [{ kind: 'DEAL_CARD' }], []]);
  expect((await lesson.monitor()).awaitingDealer).toBe(1);

  await lesson.do('roundReleaseDealers');
  expect(await guest.get(READ, { id })).toMatchObject({
    awaitingDealer: false,
    seats: [{ cardCount: 1 }, {}],
  });
  expect(await lesson.playOut([guest, lesson.teacher])).toMatchObject({
    cardSource: 'RANDOM',
    gamesEnded: 2,
  });
});

test("someone who is removed leaves their game, and a bot takes their seat in their partner's next", async () => {
  const {
    lesson,
    guests: [stays, goes],
  } = await lessonOf(2);
  await lesson.start(PAIRS, { gamesEach: 2 });
  await lesson.do('participantRemove', { userId: goes.id });
  const { games } = await lesson.playOut([stays]);
  expect(games[0].winner.id).toBe(stays.id);
  expect(seatsOf(games[1]).toSorted()).toEqual([stays.id, 'bot'].toSorted());
});

test('a round ends without a student who is deactivated', async () => {
  const lesson = await newLesson(server);
  const student = await lesson.student();
  await lesson.start(AGAINST_TEACHER, { gamesEach: 3 });
  await server
    .services()
    .removals.setActive(await server.services().roster.directory.get(server.admin.id), [student.id], false);
  await expect.poll(lesson.round).toMatchObject({ state: 'ENDED', gamesPlanned: 1 });
});

describe('after a crash between storing a wish and carrying it out', () => {
  async function crashWith(data) {
    const { lesson, guests } = await lessonOf(2);
    const { id } = await lesson.start(AGAINST_TEACHER, { gamesEach: 2 });
    await server.services().lessons.conductor.stop();
    await guests[0].get(LEAVE, { id: (await guests[0].get('{ myTasks { game { id } } }'))[0].game.id });
    await server.services().database.prisma.round.update({ where: { id }, data });
    await server.restart();
    await lesson.settled();
    const { games } = await lesson.round();
    return games.map(({ status, paused }) => (paused ? 'PAUSED' : status)).toSorted();
  }

  test('the game that was owed starts', async () => {
    expect(await crashWith({})).toEqual(['FINISHED', 'RUNNING', 'RUNNING']);
  });
  test('the pause reaches every game', async () => {
    expect(await crashWith({ paused: true })).toEqual(['FINISHED', 'PAUSED']);
  });
  test("the round's end reaches every game", async () => {
    expect(await crashWith({ endedAt: new Date() })).toEqual(['ABANDONED', 'FINISHED']);
  });
});
