import { describe, expect, test } from 'vitest';
import { BOT_PAUSE_MS } from '../../api/bots/bots.ts';
import { act, LOOK, playToEnd, PRACTISE } from '../support/actors/practice.ts';
import { useServer } from '../support/server.ts';
import { DEAL, dealerGame, READ, START, STAND, TAKE, TASKS } from '../support/actors/twenty-one.ts';

const server = useServer();

const HAND_OVER =
  'mutation ($id: ID!, $bot: BotStyle) { gameHandOver(gameId: $id, bot: $bot) { canHandOver players { id isBot botStyle } } }';
const TAKE_BACK = 'mutation ($id: ID!) { gameTakeBack(gameId: $id) { actions canHandOver } }';
const HISTORY = 'query ($id: ID!) { game(id: $id) { history { nodes { action cause } } } }';

const versionOf = async (player, id) => (await player.get(LOOK, { id })).version;
const lastStep = async (player, id) => (await player.get(HISTORY, { id })).history.nodes.at(-1);

describe('practice', () => {
  test.each([
    ['TwentyOne', ['PERFECT']],
    ['Greed', ['PERFECT', 'CAUTIOUS', 'RECKLESS']],
  ])('a student plays %s against %j to the end', async (kind, bots) => {
    const student = await server.person('STUDENT');
    const { id, players } = await student.get(PRACTISE, { input: { kind, bots, seat: 2, coach: true } });
    expect(players.map(({ botStyle }) => botStyle)).toEqual(bots.toSpliced(1, 0, null));
    expect((await playToEnd(server, student, id)).status).toBe('FINISHED');
  });

  test('repeating a start returns the same game', async () => {
    const student = await server.person('STUDENT');
    const start = () => student.get(PRACTISE, { input: { kind: 'Greed', bots: [], requestId: 'once' } });
    expect((await start()).id).toBe((await start()).id);
  });

  test.each([
    [{ kind: 'Chess', bots: ['PERFECT'] }, 'NO_SUCH_KIND'],
    [{ kind: 'TwentyOne', bots: [] }, 'PLAYER_COUNT'],
    [{ kind: 'Greed', bots: Array(12).fill('PERFECT') }, 'PLAYER_COUNT'],
    [{ kind: 'TwentyOne', bots: ['PERFECT'], seat: 3 }, 'NO_SUCH_SEAT'],
    [{ kind: 'TwentyOne', bots: ['PERFECT'], seat: 0 }, 'NO_SUCH_SEAT'],
  ])('%j is refused: %s', async (input, reason) => {
    const { errors } = await server.admin.send(PRACTISE, { input });
    expect(errors[0].extensions).toMatchObject({ code: 'BAD_INPUT', reason });
  });

  test('bots can join people at a Greed table, and the game is abandoned when the last person leaves', async () => {
    const student = await server.person('STUDENT');
    const { id, players } = await student.get(
      'mutation ($input: GreedStartInput!) { greedStart(input: $input) { id players { isBot } } }',
      { input: { playerIds: [student.id], bots: ['CAUTIOUS', 'RECKLESS'] } },
    );
    expect(players.map(({ isBot }) => isBot)).toEqual([false, true, true]);
    expect(await student.get('mutation ($id: ID!) { gameLeave(gameId: $id) { status } }', { id })).toEqual({
      status: 'ABANDONED',
    });
  });
});

describe('a bot', () => {
  /** The teacher's bot gets these two cards, and is then to move with the student standing on 20. */
  async function botHolding(bot, cards) {
    const game = await dealerGame(server, { bot });
    for (const points of cards) {
      await game.take(game.student, 10);
      await server.clock.advance(BOT_PAUSE_MS);
      await game.dealer.get(DEAL, { id: game.id, points, version: await versionOf(game.student, game.id) });
    }
    await game.stand(game.student);
    return game;
  }

  test.each([
    ['PERFECT', [7, 8], 'TAKE_CARD'],
    ['PERFECT', [8, 8], 'STAND'],
    ['CAUTIOUS', [6, 6], 'STAND'],
    ['RECKLESS', [8, 9], 'TAKE_CARD'],
  ])('%s with %j pauses for the same time as with any hand, then plays %s', async (bot, cards, action) => {
    const { student, id } = await botHolding(bot, cards);
    const before = await versionOf(student, id);
    await server.clock.advance(BOT_PAUSE_MS - 1);
    expect(await versionOf(student, id)).toBe(before);
    await server.clock.advance(1);
    expect(await lastStep(student, id)).toEqual({ action, cause: 'BOT' });
  });

  test('carries on after a restart', async () => {
    const student = await server.person('STUDENT');
    const { id } = await student.get(PRACTISE, { input: { kind: 'TwentyOne', bots: ['PERFECT'], seat: 2 } });
    await server.restart();
    await server.clock.advance(BOT_PAUSE_MS * 2);
    expect(await student.get(LOOK, { id })).toMatchObject({ version: 2, turn: { id: student.id } });
  });

  test('waits while the game is paused', async () => {
    const student = await server.person('STUDENT');
    const { id } = await student.get(PRACTISE, { input: { kind: 'Greed', bots: ['PERFECT'], seat: 2 } });
    const { commands } = server.services().play;
    await commands.submit(id, 'SYSTEM', { type: 'PAUSE' });
    await server.clock.advance(BOT_PAUSE_MS * 5);
    expect((await lastStep(student, id)).action).toBe('PAUSE');
    await commands.submit(id, 'SYSTEM', { type: 'RESUME' });
    await server.clock.advance(BOT_PAUSE_MS * 1.1);
    expect(await lastStep(student, id)).toEqual({ action: 'THROW', cause: 'BOT' });
  });

  test('shares its timer with a thousand others', async () => {
    const { play, roster } = server.services();
    const owner = await roster.directory.get((await server.person('STUDENT')).id);
    const plan = () => ({
      kind: 'TwentyOne',
      options: { cardSource: 'RANDOM' },
      seats: [{ ownerId: null, bot: 'PERFECT' }, { ownerId: owner.id }],
    });
    const { after } = server.clock;
    let timers = 0;
    server.clock.after = (...args) => (timers++, after(...args));
    const tables = await Promise.all(
      Array.from({ length: 1000 }, () => play.starter.start(owner, null, plan)),
    );
    await server.clock.advance(BOT_PAUSE_MS * 2);
    server.clock.after = after;
    expect(new Set(tables.map(({ header }) => play.tables.get(header.id).version))).toEqual(new Set([2]));
    expect(timers).toBeLessThan(20);
  });
});

describe('handing over', () => {
  test('a teacher hands a seat to a bot, still sees its hand, and takes it back', async () => {
    const { teacher, student, dealer, id, take } = await dealerGame(server);
    await take(student, 9);
    expect(await teacher.get(HAND_OVER, { id })).toMatchObject({
      canHandOver: false,
      players: [{ botStyle: null }, { id: teacher.id, isBot: false, botStyle: 'PERFECT' }],
    });
    expect(await teacher.get(TASKS)).toEqual([]);
    expect(await teacher.refusal(STAND, { id })).toBe('NOT_YOUR_TURN');

    await server.clock.advance(BOT_PAUSE_MS * 1.1);
    await dealer.get(DEAL, { id, points: 7, version: await versionOf(student, id) });
    expect((await teacher.get(READ, { id })).seats.map(({ score }) => score)).toEqual([null, 7]);

    await take(student, 9);
    expect(await teacher.get(TAKE_BACK, { id })).toEqual({
      actions: ['TAKE_CARD', 'STAND'],
      canHandOver: true,
    });
    await server.clock.advance(BOT_PAUSE_MS * 5);
    expect((await lastStep(student, id)).action).toBe('TAKE_BACK');
  });

  test('one call hands over all running games, and another takes them back', async () => {
    const teacher = await server.person('TEACHER');
    const students = [await server.person('STUDENT'), await server.person('STUDENT')];
    for (const student of students) {
      await student.get(TAKE, { id: (await teacher.get(START, { input: { studentId: student.id } })).id });
    }
    const ALL = 'mutation { gameHandOverAll(bot: CAUTIOUS) }';
    expect([await teacher.get(ALL), await teacher.get(ALL), await teacher.get(TASKS)]).toEqual([2, 0, []]);
    expect(await teacher.get('mutation { gameTakeBackAll }')).toBe(2);
    expect(await teacher.get(TASKS)).toHaveLength(2);
  });

  test("a student may not hand over, and nobody may touch another's seat", async () => {
    const { student, dealer, id } = await dealerGame(server, { bot: 'PERFECT' });
    expect(await student.refusal(HAND_OVER, { id })).toBe('FORBIDDEN');
    expect(await server.admin.refusal(HAND_OVER, { id })).toBe('FORBIDDEN');
    expect(await dealer.refusal(TAKE_BACK, { id })).toBe('FORBIDDEN');
    expect(await (await server.person('STUDENT')).refusal(HAND_OVER, { id })).toBe('NOT_FOUND');
    await student.get(TAKE_BACK, { id });
    expect((await act(student, id, 'STAND')).players[1].botStyle).toBe('PERFECT');
  });
});
