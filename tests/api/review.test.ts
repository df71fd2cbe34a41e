import { describe, expect, test } from 'vitest';
import { newId } from '../../api/platform/ids.ts';
import { GRADING_DELAY_MS } from '../../api/review/grader.ts';
import { playToEnd, PRACTISE } from '../support/actors/practice.ts';
import { useServer } from '../support/server.ts';
import { dealerGame, LEAVE, STAND } from '../support/actors/twenty-one.ts';

const server = useServer();
const near = (value) => expect.closeTo(value, 4);

const STANDING = 'prospect expected luck skill other';
const REVIEW = `query ($id: ID!) { game(id: $id) { review {
  measure approximate seats { decisions mistakes standing { ${STANDING} } }
  steps(first: 1000) { nodes { action cause standings { prospect } choice { cost graded advice { best risk } } } }
} } }`;
const RECORD = 'record { games wins losses decisions mistakes quality skill }';
const RECORD_OF = `query ($id: ID!) { user(id: $id) { ${RECORD} results { nodes { gameId won canOpen } } } }`;

const reviewOf = async (viewer, id) => (await viewer.get(REVIEW, { id })).review;
const storedFor = (gameId) => server.services().database.prisma.seatResult.count({ where: { gameId } });

async function roundGame(ownerIds) {
  const { play, roster } = server.services();
  const roundId = newId();
  const plan = () => ({
    kind: 'TwentyOne',
    options: { cardSource: 'RANDOM' },
    roundId,
    seats: ownerIds.map((ownerId) => ({ ownerId })),
  });
  const { header } = await play.starter.start(await roster.directory.get(server.admin.id), null, plan);
  return header;
}

/** The student stands on 14, a mistake, and wins all the same when the teacher busts from 12. */
async function luckyStudent(input = {}) {
  const game = await dealerGame(server, input);
  for (const _ of [1, 2]) {
    await game.take(game.student, 7);
    await game.take(game.teacher, 6);
  }
  await game.stand(game.student);
  await game.take(game.teacher, 11);
  return game;
}

describe('a review', () => {
  test('names the mistake, and puts the win down to luck', async () => {
    const { student, id } = await luckyStudent();
    const { seats, steps } = await reviewOf(student, id);
    const cost = 0.1901 - 0.0972;
    expect(steps.nodes.filter(({ choice }) => choice?.cost > 0)).toMatchObject([
      {
        action: 'STAND',
        choice: { cost: expect.closeTo(cost, 3), advice: { best: 'TAKE_CARD', risk: near(7 / 9) } },
      },
    ]);
    const [first, second] = seats.map(({ standing }) => standing);
    expect(seats).toMatchObject([
      { decisions: 3, mistakes: 1 },
      { decisions: 3, mistakes: 0 },
    ]);
    expect(first).toMatchObject({
      prospect: near(1),
      expected: near(0.4945),
      luck: expect.closeTo(1 - 0.4945 + cost, 3),
      other: 0,
    });
    expect(second).toMatchObject({
      prospect: near(0),
      luck: near(-first.luck),
      skill: 0,
      other: near(-first.skill),
    });
  });

  test('is null for everyone while the game runs, and counts in no record until then', async () => {
    const { student, teacher, dealer, id, take } = await dealerGame(server);
    await take(student, 9);
    for (const viewer of [student, teacher, dealer, server.admin])
      expect(await reviewOf(viewer, id)).toBeNull();
    expect((await teacher.get(RECORD_OF, { id: student.id })).record).toMatchObject({
      games: 0,
      decisions: 0,
      quality: null,
    });
  });

  test("does not grade a timeout or a bot's move as the person's", async () => {
    const { student, id } = await dealerGame(server, { bot: 'CAUTIOUS', turnSeconds: 5 });
    await server.clock.advance(60_000);
    const { seats, steps } = await reviewOf(student, id);
    expect(steps.nodes[1]).toMatchObject({
      cause: 'CLOCK',
      choice: { graded: false, cost: near(0.4945) },
    });
    expect(seats).toMatchObject([0, 1].map(() => ({ decisions: 0, standing: { skill: 0 } })));
    expect((await student.get(`{ me { ${RECORD} } }`)).record).toMatchObject({ games: 1, decisions: 0 });
  });

  test('does not put leaving down to luck', async () => {
    const { student, id } = await dealerGame(server);
    await student.get(LEAVE, { id });
    expect((await reviewOf(student, id)).seats[0].standing).toMatchObject({
      luck: 0,
      skill: 0,
      other: near(-0.4945),
    });
  });

  test.each([
    [[], 'TURNS', false],
    [['RECKLESS'], 'WIN_CHANCE', false],
    [['PERFECT', 'CAUTIOUS'], 'WIN_CHANCE', true],
  ])('of Greed against %j finds no mistake in following the coach', async (bots, measure, approximate) => {
    const student = await server.person('STUDENT');
    const { id } = await student.get(PRACTISE, { input: { kind: 'Greed', bots, coach: true } });
    const { winner } = await playToEnd(server, student, id);
    const review = await reviewOf(student, id);
    expect(review).toMatchObject({ measure, approximate });
    const { mistakes, standing } = review.seats[0];
    expect([mistakes, standing.skill]).toEqual([0, 0]);
    expect(standing.prospect).toEqual(
      near(bots.length > 0 ? Number(winner.id === student.id) : Math.max(1, Math.round(standing.prospect))),
    );
  });
});

describe('the stored grades', () => {
  test('are written in the background, once, also for a game that ended just before a restart', async () => {
    const { id } = await luckyStudent();
    await server.restart();
    expect(await storedFor(id)).toBe(0);
    await server.clock.advance(GRADING_DELAY_MS);
    expect(await storedFor(id)).toBe(2);
    await server.restart();
    await Promise.all([server.services().reviews.graded(), server.clock.advance(GRADING_DELAY_MS)]);
    expect(await storedFor(id)).toBe(2);
  });

  test('keep the decisions of an abandoned game, with what the player knew', async () => {
    const [student, classmate] = [await server.person('STUDENT'), await server.person('STUDENT')];
    const { id, roundId } = await roundGame([student.id, classmate.id]);
    await student.get(STAND, { id });
    await server.admin.get('mutation ($id: ID!) { gameCallOff(gameId: $id) { id } }', { id });
    const { reviews } = server.services();
    expect(await reviews.decisions(roundId)).toMatchObject([
      {
        gameId: id,
        version: 2,
        seat: 0,
        kind: 'TwentyOne',
        facts: { sum: 0 },
        choice: 'STAND',
        best: 'TAKE_CARD',
        values: { STAND: 0 },
        cost: near(0.4844),
      },
    ]);
    expect(await reviews.seats({ roundId })).toMatchObject([
      { won: null, mistakes: 1 },
      { won: null, decisions: 0 },
    ]);
  });
});

describe('records', () => {
  /** A round's game of Twenty-one, which the first seat leaves. */
  async function forfeit(ownerIds) {
    const { id, roundId } = await roundGame(ownerIds);
    await server.services().play.commands.submit(id, 'SYSTEM', { type: 'LEAVE', ownerId: ownerIds[0] });
    return roundId;
  }
  const outsider = async (kind) =>
    (
      await server
        .services()
        .database.prisma.user.create({ data: { id: newId(), kind, name: kind, nameKey: kind } })
    ).id;

  test('a student sees their own, a teacher sees it too, and a classmate does not', async () => {
    const { student, teacher, id } = await luckyStudent();
    const group = await teacher.get('mutation { groupCreate(name: "7B") { id } }');
    const classmate = await server.person('STUDENT', { groupIds: [group.id] });
    await teacher.get('mutation ($g: ID!, $u: ID!) { groupAddMember(groupId: $g, userId: $u) { id } }', {
      g: group.id,
      u: student.id,
    });
    await forfeit([classmate.id, teacher.id]);

    const own = await student.get(RECORD_OF, { id: student.id });
    expect(own.record).toMatchObject({
      games: 1,
      wins: 1,
      losses: 0,
      decisions: 3,
      mistakes: 1,
      quality: near(2 / 3),
    });
    expect(own.results.nodes).toEqual([{ gameId: id, won: true, canOpen: true }]);
    expect(await teacher.get(RECORD_OF, { id: student.id })).toEqual(own);
    expect(await classmate.get(RECORD_OF, { id: student.id })).toEqual({ record: null, results: null });

    const GROUP = `query ($id: ID!) { group(id: $id) { ${RECORD} greed: record(kind: "Greed") { games } } }`;
    expect(await teacher.get(GROUP, { id: group.id })).toMatchObject({
      record: { games: 2, wins: 1, losses: 1 },
      greed: { games: 0 },
    });
    expect(await student.get(GROUP, { id: group.id })).toEqual({ record: null, greed: null });
  });

  test("another teacher sees a student's results, but not the games behind them", async () => {
    const { student, id } = await luckyStudent();
    const { results } = await (await server.person('TEACHER')).get(RECORD_OF, { id: student.id });
    expect(results.nodes).toEqual([{ gameId: id, won: true, canOpen: false }]);
  });

  test("a guest's games count for a student only while they are credited", async () => {
    const [student, guestId] = [await server.person('STUDENT'), await outsider('GUEST')];
    const wins = async () => (await student.get(RECORD_OF, { id: student.id })).record.wins;
    const { records } = server.services();
    await forfeit([server.admin.id, guestId]);
    expect([await wins(), await records.ofPerson(guestId)]).toEqual([0, []]);
    await records.credit(guestId, student.id);
    await forfeit([server.admin.id, guestId]);
    expect(await wins()).toBe(2);
    await records.credit(guestId, null);
    expect(await wins()).toBe(0);
  });
});
