import { expect, test } from 'vitest';
import { loadDice, withDraws } from '../../../support/actors/dice.ts';
import { newLesson } from '../../../support/actors/lessons.ts';
import { STAND, TAKE } from '../../../support/actors/twenty-one.ts';
import { useServer } from '../../../support/server.ts';

const server = useServer();

const TABLE = '{ number goal seats { name isTeacher points atStake } game { id status } }';
const STEP = '{ rank score sharedBy people { name count outOf } }';

async function broadcastOf({ id, teacher }, fields, names = true) {
  const { data, errors } = await teacher.sendOverSocket(
    `subscription { broadcast(lessonId: "${id}", names: ${names}) { ${fields} } }`,
  );
  expect(errors).toBeUndefined();
  return data.broadcast;
}

const gameOf = async (lesson, { id }) =>
  (await lesson.round()).games.findLast(({ players }) => players[0].id === id).id;

test('the picture moves to the table that is about to win, lingers on its result, and leaves one that stalls', async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(8);
  await lesson.start('GREED_TABLES', { tableSize: 1 });
  const look = (names = true) => broadcastOf(lesson, `tableCount featured ${TABLE} lanes ${TABLE}`, names);
  async function throws(guest, dice) {
    loadDice(dice);
    await guest.get(`mutation { greedThrow(gameId: "${await gameOf(lesson, guest)}") { id } }`);
  }
  const first = await look();
  expect([first.tableCount, ...first.lanes.map(({ number }) => number)]).toEqual([8, 1, 2, 3, 4, 5, 6]);
  const [ann, ben] = guests.filter(({ name }) => !first.lanes.some(({ seats }) => seats[0].name === name));

  await throws(ann, '111234');
  expect((await look()).featured.number).toBe(1);
  await server.clock.advance(7000);
  const { featured, lanes } = await look();
  expect(featured).toMatchObject({ goal: 3000, seats: [{ name: ann.name, points: 0, atStake: 1000 }] });
  expect(lanes).toEqual([featured, ...first.lanes.slice(1)]);
  expect(JSON.stringify(await look(false))).not.toContain('Guest');

  await throws(ben, '111234');
  await server.clock.advance(7000);
  await throws(ann, '111');
  await throws(ann, '111234');
  expect((await look()).featured).toMatchObject({ seats: [{ points: 3000 }], game: { status: 'FINISHED' } });
  await server.clock.advance(3000);
  expect((await look()).featured.number).toBe(featured.number);
  await server.clock.advance(1000);
  expect((await look()).featured.seats[0].name).toBe(ben.name);

  const other = guests.find((guest) => guest !== ann && guest !== ben);
  await server.clock.advance(10_000);
  await throws(other, '223346');
  await look();
  await server.clock.advance(4000);
  expect((await look()).featured.seats[0].name).toBe(other.name);
  await lesson.do('participantRemove', { userId: other.id });
  expect((await look()).featured.seats[0].name).toBeNull();
});

test('hands are shown as games end, and the podium honours wins and judgement apart', async () => {
  const lesson = await newLesson(server);
  const [lucky, sound, twin, rash, brief] = await Promise.all(
    ['Lucky', 'Sound', 'Twin', 'Rash', 'Brief'].map((name) => lesson.guest(name)),
  );
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { gamesEach: 5 });
  /** Cards for the guest and the teacher in turn, after which both stand. */
  async function play(guest, cards) {
    const id = await gameOf(lesson, guest);
    const players = [guest, lesson.teacher];
    for (const [turn, card] of cards.entries())
      await withDraws([card - 6], () => players[turn % 2].get(TAKE, { id }));
    for (const player of players) await player.get(STAND, { id });
    await lesson.settled();
  }
  // Standing on 15 is best and on 12 or 13 a mistake. Taking on less than 11 is obvious.
  const [lostWell, lostBadly] = [
    [6, 10, 9, 10],
    [6, 10, 6, 10],
  ];
  for (let game = 0; game < 5; game++) {
    await play(sound, lostWell);
    await play(twin, lostWell);
    await play(rash, game === 0 ? lostWell : lostBadly);
    await play(lucky, [6, 6, 7, 6]);
  }
  await play(brief, [6, 6, 9, 6]);

  const podium = `podium { mostWins ${STEP} bestJudgement ${STEP} }`;
  const during = await broadcastOf(
    lesson,
    `${podium} results { seats { isTeacher } game { ... on TwentyOneGame { seats { cards } } } }`,
  );
  expect(during.podium).toBeNull();
  expect(during.results).toHaveLength(3);
  for (const { seats, game } of during.results) {
    expect(seats).toEqual([{ isTeacher: false }, { isTeacher: true }]);
    expect(game.seats.map(({ cards }) => cards.length)).toEqual([2, 2]);
  }

  await lesson.do('roundEnd');
  const fiveOfFive = (name) => ({ name, count: 5, outOf: 5 });
  expect((await broadcastOf(lesson, podium)).podium).toEqual({
    mostWins: [
      { rank: 1, score: 5, sharedBy: 1, people: [fiveOfFive('Lucky')] },
      { rank: 2, score: 1, sharedBy: 1, people: [{ name: 'Brief', count: 1, outOf: 1 }] },
    ],
    bestJudgement: [{ rank: 1, score: 1, sharedBy: 2, people: ['Sound', 'Twin'].map(fiveOfFive) }],
  });
  expect(JSON.stringify(await broadcastOf(lesson, podium, false))).not.toMatch(/Lucky|Sound/);
  await lesson.do('participantRemove', { userId: lucky.id });
  expect(JSON.stringify(await broadcastOf(lesson, podium))).not.toMatch(/Lucky|Rash/);
});
