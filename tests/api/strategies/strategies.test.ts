import { describe, expect, test } from 'vitest';
import { BOT_PAUSE_MS } from '../../../api/bots/bots.ts';
import { STANDARD } from '../../../api/games/greed/house-rules.ts';
import { LOOK, playToEnd } from '../../support/actors/practice.ts';
import { useServer } from '../../support/server.ts';
import { line, randomStrategy, upTo } from '../../support/strategies.js';

const server = useServer();

const LINES = '[StrategyLineInput!]!';
const MATCH = `query ($game: GameSetupInput!, $first: ${LINES}, $second: ${LINES}) {
  strategyMatch(game: $game, first: $first, second: $second) }`;
const CHECK = `query ($game: GameSetupInput!, $strategy: ${LINES}, $where: [StrategyConditionInput!]) {
  strategyCheck(game: $game, strategy: $strategy, where: $where) {
    againstCautious againstReckless idleLines { line cause } map { across down cells { across minChance } } } }`;
const LANGUAGE = `query ($game: GameSetupInput!) { strategyLanguage(game: $game) {
  facts { name min max step } starters { lines { when { fact min max } chance } } } }`;
const PLAY = `mutation ($input: StrategyPlayInput!) { strategyPlay(input: $input) {
  id players { isBot botStyle followsStrategy } } }`;
const SEATS = `query ($id: ID!) { game(id: $id) { status ... on TwentyOneGame { seats { score cardCount } } } }`;
const RECORD = 'query { me { record { games realDecisions } } }';

const [twentyOne, greed] = [{ twentyOne: {} }, { greed: {} }];
const refusal = async (client, document, variables) => (await client.send(document, variables)).errors[0];

test('a teacher gets exact matches, and a student the same figures against the bots', async () => {
  const match = (game, first, second) => server.admin.get(MATCH, { game, first, second });
  expect(await match(greed, [upTo('turnPoints', 250)], [line({ diceLeft: [3] })])).toBeCloseTo(0.556853, 6);
  const [own, cautious] = [[upTo('sum', 17), upTo('sum', 12)], [upTo('sum', 10)]];
  const first = await match(twentyOne, own, cautious);
  expect(first).toBeCloseTo(0.423677, 6);

  const check = await (await server.person('STUDENT')).get(CHECK, { game: twentyOne, strategy: own });
  expect(check.againstCautious).toBeCloseTo((first + 1 - (await match(twentyOne, cautious, own))) / 2, 12);
  expect(check.againstReckless).toBe(0.5);
  expect(check.idleLines).toEqual([{ line: 2, cause: 'SHADOWED' }]);
  expect(check.map.cells.every(({ across, minChance }) => minChance === Number(across <= 17))).toBe(true);
});

test.each([twentyOne, { twentyOne: { openHands: true, limit: 12 } }, { greed: { goal: 1000 } }])(
  '%j: each starter can be sent back as it came',
  async (game) => {
    const { starters } = await server.admin.get(LANGUAGE, { game });
    expect(starters.length).toBeGreaterThan(1);
    for (const { lines } of starters)
      expect((await server.admin.get(CHECK, { game, strategy: lines })).againstCautious).toBeGreaterThan(0);
  },
);

test('a bad strategy is refused with its line and the cause', async () => {
  const good = upTo('sum', 14);
  for (const [bad, reason, words] of [
    [upTo('sum', 14, 30), 'CHANCE_OUT_OF_RANGE', 'from 0 to 1, not 30'],
    [upTo('Sum', 14), 'NO_SUCH_FACT', 'not one of the facts sum,'],
    [upTo('hand', 2), 'NO_SUCH_FACT', '"hand"'],
    [upTo('constructor', 2), 'NO_SUCH_FACT', '"constructor"'],
    [upTo('opponentSum', 14), 'FACT_HIDDEN', 'opponentSum is hidden'],
    [line({ sum: [15, 14] }), 'BOUNDS_CROSSED', 'min of 15, above its max of 14'],
    [{ when: Array(21).fill(good.when[0]), chance: 1 }, 'TOO_MANY_CONDITIONS', 'at most 20'],
  ]) {
    const error = await refusal(server.admin, MATCH, { game: twentyOne, first: [], second: [good, bad] });
    expect(error.extensions).toMatchObject({ code: 'BAD_INPUT', reason, line: 2, field: 'second' });
    expect(error.message).toMatch(/^Line 2 of second: /);
    expect(error.message).toContain(words);
  }
  const checked = async (variables) => (await refusal(server.admin, CHECK, variables)).extensions;
  expect(await checked({ game: twentyOne, strategy: Array(201).fill(good) })).toMatchObject({
    reason: 'TOO_MANY_LINES',
    line: 201,
  });
  expect(await checked({ game: { greed: { goal: 3050 } }, strategy: [] })).toMatchObject({
    reason: 'GOAL_TOO_FAR',
  });
  expect(await checked({ game: greed, strategy: [], where: good.when })).toMatchObject({ field: 'where' });
  await server.admin.get(CHECK, { game: twentyOne, strategy: Array(200).fill(good) });
});

test('a tournament tells its progress, holds up no check, and can be cancelled while running or waiting', async () => {
  const { matches } = server.services();
  const setup = { kind: 'Greed', houseRules: STANDARD };
  const { facts } = await server.admin.get(LANGUAGE, { game: greed });
  const entries = Array.from({ length: 100 }, (_, seed) => randomStrategy(facts, seed));
  const [running, waiting] = [new AbortController(), new AbortController()];
  const start = (some, options) => matches.tournament(setup, some, { payerId: server.admin.id, ...options });
  let long;
  await new Promise((onProgress) => {
    long = start(entries, { signal: running.signal, onProgress }).catch((error) => error);
  });
  const queued = start(entries, { signal: waiting.signal }).catch((error) => error);
  const short = start(entries.slice(0, 2));
  const exact = await server.admin.get(MATCH, { game: greed, first: entries[0], second: entries[1] });

  waiting.abort('not wanted');
  running.abort('no longer wanted');
  expect([await long, await queued]).toEqual(['no longer wanted', 'not wanted']);
  expect((await short).firstWins[1]).toBeCloseTo(exact, 12);
});

describe('a seat that follows a strategy', () => {
  /** It takes exactly two cards, whatever they are. */
  const input = { game: twentyOne, strategy: [upTo('cards', 1)] };

  test('plays its author across a restart with its hand hidden, and again in a rematch', async () => {
    const student = await server.person('STUDENT');
    const start = () => student.get(PLAY, { input: { ...input, seat: 2, requestId: 'once' } });
    const { id, players } = await start();
    expect((await start()).id).toBe(id);
    expect(players[0]).toEqual({ isBot: true, botStyle: null, followsStrategy: true });
    await server.clock.advance(BOT_PAUSE_MS);
    expect((await student.get(SEATS, { id })).seats[0]).toEqual({ score: null, cardCount: 1 });
    const linesShownTo = async (viewer) =>
      (await viewer.get('query ($id: ID!) { game(id: $id) { players { strategy { chance } } } }', { id }))
        .players[0];
    expect(await linesShownTo(student)).toEqual({ strategy: [{ chance: 1 }] });
    expect(await linesShownTo(server.admin)).toEqual({ strategy: null });

    await server.restart();
    await playToEnd(server, student, id, () => 'STAND');
    const next = await student.get('mutation ($id: ID!) { gameRematch(gameId: $id) { id } }', { id });
    await playToEnd(server, student, next.id, () => 'STAND');
    for (const game of [id, next.id])
      expect((await student.get(SEATS, { id: game })).seats[0].cardCount).toBe(2);
    expect((await student.get(RECORD)).record.games).toBe(2);
  });

  test('can be watched but not helped, and is in nobody’s record', async () => {
    const student = await server.person('STUDENT');
    const { id } = await student.get(PLAY, { input: { ...input, watchAgainst: 'CAUTIOUS' } });
    expect((await student.get(LOOK, { id })).actions).toEqual([]);
    for (const mutation of ['twentyOneStand', 'gameTakeBack']) {
      const { extensions } = await refusal(
        student,
        `mutation ($id: ID!) { ${mutation}(gameId: $id) { id } }`,
        { id },
      );
      expect(extensions.reason).toBe('ONLY_WATCHING');
    }
    expect(await student.get('mutation { gameTakeBackAll }')).toBe(0);
    await server.clock.advance(BOT_PAUSE_MS);
    expect((await student.get(SEATS, { id })).seats.map(({ score }) => score)).toEqual([
      expect.any(Number),
      null,
    ]);

    await playToEnd(server, student, id);
    expect((await student.get(SEATS, { id })).seats[0].cardCount).toBe(2);
    const next = await student.get(
      'mutation ($id: ID!) { gameRematch(gameId: $id) { id players { followsStrategy } } }',
      { id },
    );
    expect(next.players[0].followsStrategy).toBe(true);
    await student.get('mutation ($id: ID!) { gameLeave(gameId: $id) { id } }', { id: next.id });
    expect((await student.get(RECORD)).record).toEqual({ games: 0, realDecisions: 0 });
  });

  test('throws when it has nothing to bank, whatever its lines say', async () => {
    const student = await server.person('STUDENT');
    const game = { greed: { goal: 1000, entry: 0 } };
    const { id } = await student.get(PLAY, { input: { game, strategy: [], watchAgainst: 'RECKLESS' } });
    expect((await playToEnd(server, student, id)).status).toBe('FINISHED');
  });
});
