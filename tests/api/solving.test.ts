import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { BOT_PAUSE_MS } from '../../api/bots/bots.ts';
import { botMove } from '../../api/bots/moves.ts';
import { twentyOne } from '../../api/games/twenty-one/index.ts';
import { TwentyOneStrategy } from '../../api/games/twenty-one/strategy.ts';
import { FIRST_RETRY_MS } from '../../api/platform/backoff.ts';
import { RATES } from '../../api/platform/limits/limits.ts';
import { SHELF_BYTES } from '../../api/play/solving/cache.ts';
import { GRADING_DELAY_MS } from '../../api/review/grader.ts';
import { hand } from '../rules/positions.ts';
import { LOOK, playToEnd, PRACTISE } from '../support/actors/practice.ts';
import { LEAVE } from '../support/actors/twenty-one.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ env: { FACEDOWN_RATE_LIMITS: 'on' } });
afterEach(() => vi.restoreAllMocks());

const SMALL_CARDS = { lowestCard: 1, highestCard: 6, limit: 12 };
const FIELDS = '{ progress failed firstWins mixes turnsAlone }';
const SOLUTION = `query ($game: GameSetupInput!, $wait: Boolean) { solution(game: $game, wait: $wait) ${FIELDS} }`;
const FOLLOW = `subscription ($game: GameSetupInput!) { solution(game: $game) ${FIELDS} }`;
const REVIEW = 'query ($id: ID!) { game(id: $id) { review { seats { mistakes } } } }';

const practise = (student, rules, bots = ['PERFECT'], more = {}) =>
  student.get(PRACTISE, { input: { game: { twentyOne: rules }, bots, ...more } });
const rowsOf = (gameId) => server.services().database.prisma.seatResult.count({ where: { gameId } });
const solveNow = (rules) => server.admin.get(SOLUTION, { game: { twentyOne: rules }, wait: true });

async function leftGame(student, rules) {
  const { id } = await practise(student, rules, ['CAUTIOUS']);
  await student.get(LEAVE, { id });
  return id;
}

/** Runs `first` before the real solver, for Twenty-one with the limits that it names. */
function beforeSolving(first) {
  const real = twentyOne.loadStrategy;
  return vi.spyOn(twentyOne, 'loadStrategy').mockImplementation(async (rules, job) => {
    await first[rules.limit]?.(job);
    return real(rules, job);
  });
}

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, wait: () => opened };
}

describe('a teacher', () => {
  test('is told at once how far the solver is, and then what the rules come to', async () => {
    const { open, wait } = gate();
    beforeSolving({ 23: ({ onProgress }) => (onProgress(0.25), wait()) });
    const game = { twentyOne: { limit: 23 } };
    expect(await server.admin.get(SOLUTION, { game })).toMatchObject({ firstWins: null, mixes: null });
    const live = server.admin.subscribe(FOLLOW, { game });
    await live.until(({ progress }) => progress === 0.25);
    open();
    expect(await live.until(({ progress }) => progress === 1)).toMatchObject({
      firstWins: expect.closeTo(0.473342, 6),
      mixes: true,
      turnsAlone: null,
    });
    live.stop();
  });

  test('gets odds by the rules, and a range for rules that are not allowed', async () => {
    const ODDS = `query ($limit: Int) { twentyOneOdds(rules: { limit: $limit }, score: 16,
      moves: [TAKE_CARD, TAKE_CARD, TAKE_CARD, TAKE_CARD]) { takeChance mixes bust } }`;
    expect(await server.admin.get(ODDS, { limit: 23 })).toEqual({
      takeChance: expect.closeTo(0.9184, 4),
      mixes: true,
      bust: 4 / 6,
    });
    await expect(server.admin.get(ODDS, { limit: 32 })).rejects.toThrow(/from 10 to 31/);
    const chart = await server.admin.get(
      '{ greedStrategy(total: 0, rules: { goal: 1000, freshDice: true }) { diceLeft best } }',
    );
    expect(chart).toContainEqual({ diceLeft: 6, best: 'THROW' });
  });
});

test('the perfect bot mixes as best play does, whatever the seed', async () => {
  const { play } = server.services();
  const { id } = await practise(await server.person('STUDENT'), SMALL_CARDS);
  const table = await play.tables.get(id);
  const position = {
    ...table,
    state: hand('5, 5, 5, 5, stand', table.state),
    awaited: { seat: 1, from: 'player' },
  };
  let taken = 0;
  for (let move = 0; move < 4000; move++)
    taken += Number((await botMove(play, position, 'PERFECT')).type === 'TAKE_CARD');
  // Seven standard deviations.
  expect(taken / 4000).toBeCloseTo(0.3, 1);
});

test('a coached table is shown before its rules are solved, and again with the advice', async () => {
  const { open, wait } = gate();
  beforeSolving({ 22: wait });
  const student = await server.person('STUDENT');
  const { id } = await practise(student, { limit: 22 }, ['CAUTIOUS'], { coach: true });
  const table = student.subscribe(
    `subscription { game(id: "${id}") { version coach(wait: false) { best } } }`,
  );
  const patient = student.get(LOOK, { id });
  expect(await table.until()).toEqual({ version: 1, coach: null });
  open();
  expect(await table.until(({ coach }) => !!coach)).toEqual({ version: 1, coach: { best: 'TAKE_CARD' } });
  expect((await patient).coach).toEqual({ best: 'TAKE_CARD' });
  table.stop();
});

test('records keep rule sets apart unless asked, and following the coach is never a mistake', async () => {
  const student = await server.person('STUDENT');
  const { id } = await practise(student, SMALL_CARDS, ['PERFECT'], { coach: true });
  await playToEnd(server, student, id);
  await leftGame(student, { limit: 18, ties: 'FIRST_WINS', openHands: true });
  await leftGame(student, {});
  const RECORDS = `query ($game: GameSetupInput) { me { standard: record { games decisions } all: record(allRules: true) { games }
    small: record(game: $game) { games mistakes } results(game: $game) { nodes { gameId setup { changed } } } } }`;
  expect(await student.get(RECORDS, { game: { twentyOne: SMALL_CARDS } })).toEqual({
    standard: { games: 1, decisions: 0 },
    all: { games: 3 },
    small: { games: 1, mistakes: 0 },
    results: { nodes: [{ gameId: id, setup: { changed: ['limit', 'lowestCard', 'highestCard'] } }] },
  });
  const PLAYED = 'query ($id: ID) { playedSetups(userId: $id) { changed } }';
  const changedFor = async (viewer, id) =>
    (await viewer.get(PLAYED, { id })).flatMap(({ changed }) => changed.join() || []);
  const played = ['limit,lowestCard,highestCard', 'limit,openHands,ties'];
  expect([await changedFor(student), await changedFor(server.admin)]).toEqual([played, played]);
  expect(await changedFor(await server.person('STUDENT'), student.id)).toEqual([]);
});

describe("students' own rules", () => {
  test('hold up neither a teacher, nor a preset, nor a bot with a habit, nor the grading of other games', async () => {
    const { open, wait } = gate();
    beforeSolving({ 24: wait });
    const [student, classmate] = [await server.person('STUDENT'), await server.person('STUDENT')];
    const [stuck, plain] = [await leftGame(student, { limit: 24 }), await leftGame(classmate, {})];
    const grading = server.clock.advance(GRADING_DELAY_MS);
    await expect.poll(() => rowsOf(plain), { timeout: 10_000 }).toBe(2);

    await practise(student, { limit: 25 });
    expect(await solveNow({ limit: 25 })).toMatchObject({ progress: 1 });
    expect(
      (await classmate.get(REVIEW, { id: await leftGame(classmate, { ties: 'SECOND_WINS' }) })).review,
    ).not.toBeNull();
    const { id } = await practise(student, { limit: 24 }, ['RECKLESS'], { seat: 2 });
    const { play } = server.services();
    expect(await botMove(play, await play.tables.get(id), 'RECKLESS')).toEqual({ type: 'TAKE_CARD' });

    expect(await rowsOf(stuck)).toBe(0);
    open();
    await grading;
    expect(await rowsOf(stuck)).toBe(2);
  });

  test('are refused for a while to one who has used up their time, and to nobody else', async () => {
    const [student, classmate] = [await server.person('STUDENT'), await server.person('STUDENT')];
    const { burst, everyMs } = RATES.solverTime;
    const [now, spent] = [performance.now.bind(performance), burst + 1000];
    beforeSolving({ 26: () => vi.spyOn(performance, 'now').mockImplementation(() => now() + spent) });
    await student.get(REVIEW, { id: await leftGame(student, { limit: 26 }) });

    const id = await leftGame(student, { limit: 27 });
    await expect(student.get(REVIEW, { id })).rejects.toThrow(/SOLVER_BUSY/);
    await expect(practise(student, { limit: 27 })).rejects.toThrow(/SOLVER_BUSY/);
    expect((await student.get('{ me { record(allRules: true) { games } } }')).record.games).toBe(1);
    await practise(student, { openHands: true });
    await classmate.get(REVIEW, { id: await leftGame(classmate, { limit: 28 }) });

    await server.clock.advance(spent * everyMs);
    expect(await rowsOf(id)).toBe(2);
  });

  test("push none of a teacher's out of the cache, which stays within its bound", async () => {
    const { solver } = server.services().play;
    await solveNow({ limit: 19 });
    const [before, student] = [solver.cache.bytes, await server.person('STUDENT')];
    vi.spyOn(twentyOne, 'loadStrategy').mockResolvedValue({ bytes: SHELF_BYTES / 4 });
    const setup = (changes) => ({
      kind: 'TwentyOne',
      houseRules: { ...twentyOne.houseRules.standard, ...changes },
    });
    for (let limit = 11; limit <= 31; limit++)
      await solver.strategyFor(setup({ limit, lowestCard: 9 }), { payerId: student.id, urgency: 'play' });
    expect(solver.cache.bytes).toBeLessThanOrEqual(before + SHELF_BYTES);
    expect(solver.status(setup({ limit: 19 })).strategy).not.toBeNull();
  });
});

describe('a failure', () => {
  test('of the solver leaves the game playable without its coach, and is retried for the bot', async () => {
    const broken = beforeSolving({ 29: () => Promise.reject(new Error('Out of memory')) });
    const student = await server.person('STUDENT');
    const coached = await practise(student, { limit: 29 }, ['CAUTIOUS'], { coach: true });
    expect(await student.get(LOOK, { id: coached.id })).toMatchObject({
      coach: null,
      actions: ['TAKE_CARD', 'STAND'],
    });
    const { id } = await practise(student, { limit: 29 }, ['PERFECT'], { seat: 2 });
    await server.clock.advance(BOT_PAUSE_MS);
    expect((await student.get(LOOK, { id })).version).toBe(1);
    broken.mockRestore();
    await server.clock.advance(4 * FIRST_RETRY_MS);
    expect((await student.get(LOOK, { id })).version).toBe(2);
    expect((await student.get(LOOK, { id: coached.id })).coach).toEqual({ best: 'TAKE_CARD' });
  });

  test('to grade one game holds up no other, and is retried', async () => {
    const student = await server.person('STUDENT');
    const { id: bad } = await practise(student, {}, ['CAUTIOUS'], { seat: 2 });
    await student.get(LEAVE, { id: bad });
    const good = await leftGame(student, {});
    const real = TwentyOneStrategy.prototype.prospects;
    const broken = vi.spyOn(TwentyOneStrategy.prototype, 'prospects').mockImplementation(function (state) {
      if (state.result?.winner === 0) throw new Error('A fault');
      return real.call(this, state);
    });
    await server.clock.advance(GRADING_DELAY_MS);
    expect([await rowsOf(bad), await rowsOf(good)]).toEqual([0, 2]);
    broken.mockRestore();
    await server.clock.advance(FIRST_RETRY_MS);
    expect(await rowsOf(bad)).toBe(2);
  });

  test('that 0.1.0 marked as graded is made good by the migration', async () => {
    const { database, reviews } = server.services();
    const id = await leftGame(await server.person('STUDENT'), {});
    await database.prisma.game.update({ where: { id }, data: { graded: true } });
    const migration = readFileSync('prisma/migrations/20261225193803_solved_rules/migration.sql', 'utf8');
    await database.query(migration.slice(migration.indexOf('UPDATE')), []);
    await reviews.graded({ gameIds: [id] });
    expect(await rowsOf(id)).toBe(2);
  });
});
