import { describe, expect, test } from 'vitest';
import { DEBRIEF, exported, MY_DEBRIEF, total } from '../../support/actors/debrief.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { useServer } from '../../support/server.ts';
import { DEAL, STAND, TAKE } from '../../support/actors/twenty-one.ts';

const server = useServer();

const debriefOf = ({ teacher }, round) => teacher.get(DEBRIEF, { roundId: round.id });
const countsOf = ({ faces }) => Object.fromEntries(faces.map(({ face, count }) => [face, count.observed]));

/** Guests against the teacher, with cards that the test deals. A number in a script takes that card. */
async function dealtRound(names) {
  const lesson = await newLesson(server);
  const dealer = await server.person('DEALER');
  const guests = await Promise.all(names.map((name) => lesson.guest(name)));
  const round = await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { cardSource: 'DEALER' });
  async function play(guest, script) {
    const { id } = round.games.nodes.find(({ players }) => players[0].id === guest.id);
    for (const [turn, move] of script.entries()) {
      const player = turn % 2 === 0 ? guest : lesson.teacher;
      const { version } = await player.get(move === 'stand' ? STAND : TAKE, { id });
      if (move !== 'stand') await dealer.get(DEAL, { id, points: move, version });
    }
    return id;
  }
  return { lesson, guests, round, play };
}

describe('a round of Twenty-one whose cards are known', () => {
  test('is counted choice by choice, without the teacher, and judged by the pack', async () => {
    const { lesson, guests, round, play } = await dealtRound(['Ann', 'Ben', 'Cy']);
    const [ann, ben, cy] = guests;
    const annsGame = await play(ann, [10, 11, 'stand', 'stand']);
    await play(ben, [10, 6, 'stand', 'stand']);
    expect(await debriefOf(lesson, round)).toBeNull();
    expect(await ann.get(MY_DEBRIEF, { roundId: round.id })).toBeNull();
    await play(cy, [10, 7, 10, 8, 9]);
    await lesson.settled();

    const debrief = await debriefOf(lesson, round);
    expect(debrief).toMatchObject({ games: 3, decisions: 7, mistakes: 3, approximate: false });
    expect(debrief.choices).toEqual([
      {
        fact: 'sum',
        action: 'TAKE_CARD',
        points: [
          { band: { from: 0, to: 0 }, decisions: 3, chosen: 3, best: 3 },
          { band: { from: 10, to: 10 }, decisions: 3, chosen: 1, best: 3 },
          { band: { from: 20, to: 20 }, decisions: 1, chosen: 1, best: 0 },
        ],
      },
    ]);

    const odds = await lesson.teacher.get(
      '{ twentyOneOdds(moves: [TAKE_CARD, TAKE_CARD], score: 10, cardSource: DEALER) { takeCard stand } }',
    );
    const cost = odds.takeCard - odds.stand;
    expect(debrief.commonMistakes).toEqual([
      {
        situation: [{ fact: 'sum', from: 10, to: 10 }],
        choice: 'STAND',
        best: 'TAKE_CARD',
        times: 2,
        students: 2,
        cost: expect.closeTo(2 * cost, 9),
      },
    ]);

    const [first, second] = debrief.seats.map(({ wins }) => wins);
    expect([first.observed, second.observed, first.trials]).toEqual([1, 2, 3]);
    expect(first.chance + second.chance).toBeCloseTo(1, 9);
    expect(first.chance).not.toBeCloseTo(0.484353, 4);

    expect(debrief.draws.map(({ source }) => source)).toEqual(['DEALER']);
    expect(countsOf(debrief.draws[0])).toEqual({ 6: 1, 7: 1, 8: 1, 9: 1, 10: 4, 11: 1 });
    expect(debrief.draws[0].faces.map(({ count }) => count.chance * 9)).toEqual([1, 1, 1, 1, 4, 1]);

    const own = await ann.get(MY_DEBRIEF, { roundId: round.id });
    expect(own).toEqual(debrief.students.nodes[0]);
    expect(own).toMatchObject({
      name: 'Ann',
      games: 1,
      wins: 0,
      decisionQuality: 0.5,
      classQuality: expect.closeTo(4 / 7),
      skill: expect.closeTo(-cost, 9),
      worstMistake: { gameId: annsGame, choice: 'STAND', advice: { best: 'TAKE_CARD' } },
    });
  });

  test('keeps the decisions of games that its end abandons, and exports none before that', async () => {
    const { lesson, guests, round, play } = await dealtRound(['Ann']);
    await play(guests[0], [7, 8, 9]);
    expect(await exported(lesson, 'DECISIONS')).toEqual([]);
    await lesson.do('roundEnd');

    expect(await debriefOf(lesson, round)).toMatchObject({
      games: 1,
      decisions: 2,
      seats: [],
      students: { nodes: [{ games: 0, decisions: 2, worstMistake: null }] },
    });
    expect(await exported(lesson, 'DECISIONS')).toMatchObject([
      { sum: '0', result: 'abandoned' },
      { sum: '7', opponent_cards: '1', from_pack: '1', choice: 'TAKE_CARD', mistake: '0', dice_left: '' },
    ]);
  });

  test("keeps a dealer's cards apart from the random ones that follow", async () => {
    const { lesson, guests, round, play } = await dealtRound(['Ann']);
    const id = await play(guests[0], [10, 10]);
    await lesson.do('roundReleaseDealers');
    await guests[0].get(TAKE, { id });
    await lesson.do('roundEnd');

    const { draws } = await debriefOf(lesson, round);
    expect(draws.map(({ source, faces }) => [source, faces[4].count.trials, faces[4].count.chance])).toEqual([
      ['RANDOM', 1, 1 / 6],
      ['DEALER', 2, 4 / 9],
    ]);
  });
});

test('a rehearsal has a full debrief, with the equilibrium as its theory', async () => {
  const lesson = await newLesson(server);
  await lesson.do('lessonRehearse', { count: 8 });
  await lesson.start('TWENTY_ONE_IN_PAIRS', { gamesEach: 2 });
  const debrief = await debriefOf(lesson, await lesson.playOut([]));

  expect(debrief.seats[0].wins).toMatchObject({ trials: 8, chance: expect.closeTo(0.484353, 6) });
  expect(debrief.students.nodes).toHaveLength(8);
  // Two elevens end a game after the second seat's first decision.
  for (const student of debrief.students.nodes) expect(student.decisions).toBeGreaterThanOrEqual(2);
  expect(total(debrief.choices[0].points, ({ decisions }) => decisions)).toBe(debrief.decisions);
});

test('in a rehearsal, more students play their best with the coach on', async () => {
  const lesson = await newLesson(server);
  await lesson.do('lessonRehearse', { count: 60 });
  async function perfectIn(options) {
    const { games } = await lesson.start('TWENTY_ONE_IN_PAIRS', options);
    await lesson.do('roundEnd');
    return games.nodes.flatMap(({ players }) => players).filter(({ botStyle }) => botStyle === 'PERFECT')
      .length;
  }
  const uncoached = await perfectIn({ coach: false });
  expect(await perfectIn({ coach: true })).toBeGreaterThan(uncoached);
});

test('Greed charts banking by points and by dice, and luck and skill add up to the result', async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(2);
  await lesson.start('GREED_TABLES', { tableSize: 2 });
  const debrief = await debriefOf(lesson, await lesson.playOut(guests));

  expect(debrief.choices.map(({ fact, action }) => `${action} ${fact}`)).toEqual([
    'BANK turnPoints',
    'BANK diceLeft',
  ]);
  for (const { points } of debrief.choices) {
    // These players bank whatever they have.
    expect(total(points, ({ chosen }) => chosen)).toBe(debrief.decisions);
    expect(total(points, ({ best }) => best)).toBe(debrief.decisions - debrief.mistakes);
  }
  const { chance } = debrief.seats[0].wins;
  expect(chance).toBeCloseTo(0.553707, 6);
  expect(debrief.draws[0].faces.map(({ face }) => face)).toEqual([1, 2, 3, 4, 5, 6]);

  const { games } = await lesson.round();
  const [first, second] = games[0].players.map(({ id }) =>
    debrief.students.nodes.find((one) => one.id === id),
  );
  expect(chance + first.luck + first.skill - second.skill).toBeCloseTo(first.wins, 6);
});

test('Greed played alone is judged in turns saved', async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(1);
  await lesson.start('GREED_TABLES', { tableSize: 1 });
  const debrief = await debriefOf(lesson, await lesson.playOut(guests));

  const [student] = debrief.students.nodes;
  expect(debrief).toMatchObject({ measure: 'TURNS', seats: [] });
  expect(student.skill).toBeCloseTo(-total(await exported(lesson, 'DECISIONS'), ({ cost }) => cost), 4);
  const turns = 9.555018 - student.luck - student.skill;
  expect(turns).toBeCloseTo(Math.round(turns), 4);
});

test('students are paged by name, follow a renaming and leave out whoever was removed', async () => {
  const { lesson, guests, round } = await dealtRound(['Ann', 'Ben', 'Cy']);
  await lesson.do('roundEnd');
  expect(await debriefOf(lesson, round)).toMatchObject({ decisionQuality: null, choices: [], draws: [] });
  await lesson.do('participantRename', { userId: guests[0].id, name: 'Zoe' });
  await lesson.do('participantRemove', { userId: guests[1].id });

  const PAGE = `query ($id: ID!, $after: String) { debrief(roundId: $id) {
    students(first: 1, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } } } }`;
  const page = async (after) => (await lesson.teacher.get(PAGE, { id: round.id, after })).students;
  const first = await page(null);
  expect(first).toMatchObject({ nodes: [{ name: 'Cy' }], pageInfo: { hasNextPage: true } });
  expect(await page(first.pageInfo.endCursor)).toMatchObject({
    nodes: [{ name: 'Zoe' }],
    pageInfo: { hasNextPage: false },
  });
  expect(await lesson.teacher.refusal(PAGE, { id: round.id, after: 'nobody' })).toBe('BAD_INPUT');
});
