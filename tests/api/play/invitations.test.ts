import { describe, expect, test } from 'vitest';
import { loadDice } from '../../support/actors/dice.ts';
import { classmates, LEAVE, ON_DEVICE, READ, startGreed, THROW } from '../../support/actors/greed.ts';
import * as twentyOne from '../../support/actors/twenty-one.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const GAME =
  'id version deadline turn { id } canRematch players { id name invitation departure canUninvite }';
const on = (mutation) => `mutation ($id: ID!) { ${mutation}(gameId: $id) { ${GAME} } }`;
const [ACCEPT, REMATCH] = [on('gameAccept'), on('gameRematch')];
const UNINVITE = `mutation ($id: ID!, $playerId: ID!) { gameUninvite(gameId: $id, playerId: $playerId) { ${GAME} } }`;
const read = (viewer, id) => viewer.get(`{ game(id: "${id}") { ${GAME} } }`);
const answers = ({ players }) => players.map(({ invitation }) => invitation);
const dispensable = ({ players }) => ids(players.filter(({ canUninvite }) => canUninvite));
const ids = (people) => people.map(({ id }) => id);

function roll(player, id, dice, version) {
  loadDice(dice);
  return player.get(THROW, { id, version });
}

test('who accepted, declined or never answered is kept, and another game seats only those who stayed', async () => {
  const people = await classmates(server, 6);
  const [host, keen, busy, gone, silent, fickle] = people;
  const { id } = await startGreed(host, people);
  for (const player of [keen, keen, fickle]) await player.get(ACCEPT, { id });
  for (const player of [busy, fickle]) await player.get(LEAVE, { id });
  for (const _tap of [1, 2]) await host.get(UNINVITE, { id, playerId: gone.id });
  await server.restart();
  const running = await read(host, id);
  expect(answers(running)).toEqual([null, 'ACCEPTED', 'DECLINED', 'UNANSWERED', 'PENDING', 'ACCEPTED']);
  expect(running.version).toBe(6);

  await roll(host, id, '111111');
  await server.restart();
  const ended = await read(silent, id);
  expect(answers(ended)).toEqual([null, 'ACCEPTED', 'DECLINED', 'UNANSWERED', 'UNANSWERED', 'ACCEPTED']);
  expect(ended.players.map(({ departure }) => departure)).toEqual([
    null,
    null,
    'CHOSE',
    'UNINVITED',
    null,
    'CHOSE',
  ]);

  const again = await keen.get(REMATCH, { id });
  expect(ids(again.players)).toEqual(ids([host, keen]));
  expect(await host.get(REMATCH, { id })).toMatchObject({ id: again.id, version: 1 });
  expect(ids((await fickle.get(REMATCH, { id })).players)).toEqual(ids([host, keen, fickle]));
});

test('a program that simply moves needs no acceptance, and each move raises the version by one', async () => {
  const [host, friend] = await classmates(server, 2);
  const { id } = await startGreed(host, [host, friend]);
  expect((await roll(host, id, '223346', 1)).version).toBe(2);
  expect((await roll(friend, id, '223346', 2)).version).toBe(3);
  expect(await friend.get(ACCEPT, { id })).toMatchObject({
    version: 3,
    players: [{}, { invitation: 'ACCEPTED' }],
  });
});

test('only someone who has not answered can be left behind: by the starter, or after them by a player', async () => {
  const people = await classmates(server, 4);
  const [first, host, keen, last] = people;
  const { id } = await startGreed(host, people);
  expect(dispensable(await keen.get(ACCEPT, { id }))).toEqual([]);
  expect(await keen.refusal(UNINVITE, { id, playerId: first.id })).toBe('FORBIDDEN');
  expect(await host.refusal(UNINVITE, { id, playerId: keen.id })).toBe('ILLEGAL_MOVE');
  expect(await host.refusal(UNINVITE, { id, playerId: 'nobody' })).toBe('NOT_FOUND');
  expect((await host.get(UNINVITE, { id, playerId: first.id })).turn.id).toBe(host.id);
  expect((await first.send(ACCEPT, { id })).errors[0].extensions.reason).toBe('INVITATION_LAPSED');

  await host.get(LEAVE, { id });
  expect(await last.refusal(UNINVITE, { id, playerId: last.id })).toBe('FORBIDDEN');
  expect(dispensable(await read(keen, id))).toEqual([last.id]);
  expect(dispensable(await keen.get(UNINVITE, { id, playerId: last.id }))).toEqual([]);
});

test('a teacher, and no student, goes on without someone who has yet to move, where fewer can play', async () => {
  const [teacher, people] = [await server.person('TEACHER'), await classmates(server, 3)];
  const [keen, absent, last] = people;
  const { id } = await startGreed(teacher, people);
  await roll(keen, id, '223346');
  expect(dispensable(await read(teacher, id))).toEqual(ids([absent, last]));
  expect(dispensable(await read(keen, id))).toEqual([]);
  expect(await keen.refusal(UNINVITE, { id, playerId: absent.id })).toBe('FORBIDDEN');
  expect(await teacher.refusal(UNINVITE, { id, playerId: keen.id })).toBe('ILLEGAL_MOVE');
  for (const _tap of [1, 2])
    expect(await teacher.get(UNINVITE, { id, playerId: absent.id })).toMatchObject({
      version: 3,
      turn: { id: last.id },
    });
  await roll(last, id, '111111');
  expect(ids((await teacher.get(REMATCH, { id })).players)).toEqual(ids([keen, last]));

  const duel = await twentyOne.dealerGame(server);
  expect(dispensable(await read(duel.teacher, duel.id))).toEqual([]);
  expect(await duel.teacher.refusal(UNINVITE, { id: duel.id, playerId: duel.student.id })).toBe(
    'ILLEGAL_MOVE',
  );
});

test('accepting on one’s turn gives full time, and running out of it unanswered is not declining', async () => {
  const people = await classmates(server, 3);
  const [keen, , host] = people;
  const { id } = await startGreed(host, people, { turnSeconds: 5 });
  await server.clock.advance(4000);
  expect(Date.parse((await keen.get(ACCEPT, { id })).deadline) - server.clock.now()).toBe(5000);
  await server.clock.advance(60_000);
  expect((await read(host, id)).players[1]).toMatchObject({
    invitation: 'UNANSWERED',
    departure: 'TIMED_OUT',
  });
  expect((await host.get(READ, { id })).seats[1].player.declined).toBe(false);
});

describe('another game', () => {
  test('on one device leaves out a seat that left, unless all did', async () => {
    const owner = await server.person();
    const { id } = await owner.get(ON_DEVICE, { names: ['Ann', 'Bo', 'Cy'] });
    await owner.get(LEAVE, { id, playerId: 'seat-2' });
    await roll(owner, id, '111111');
    const second = await owner.get(REMATCH, { id });
    await owner.get(LEAVE, { id: second.id });
    for (const { players } of [second, await owner.get(REMATCH, { id: second.id })])
      expect(players.map(({ name }) => name)).toEqual(['Ann', 'Cy']);
  });

  test('is not offered to an onlooker when everyone has left', async () => {
    const student = await server.person('STUDENT');
    const { id } = await startGreed(server.admin, [student]);
    await student.get(LEAVE, { id });
    expect((await read(server.admin, id)).canRematch).toBe(false);
  });

  test('for exactly two is not on offer after the other resigned, but seats them if a program insists', async () => {
    const onOffer = async (viewer, id) =>
      (await viewer.get(`{ game(id: "${id}") { canRematch(withLeavers: false) } }`)).canRematch;
    const { teacher, student, id } = await twentyOne.dealerGame(server);
    await student.get(twentyOne.LEAVE, { id });
    expect([await onOffer(teacher, id), (await read(teacher, id)).canRematch]).toEqual([false, true]);
    const next = await teacher.get(REMATCH, { id });
    expect(ids(next.players)).toEqual(ids([student, teacher]));
    await teacher.get(twentyOne.LEAVE, { id: next.id });
    expect(await onOffer(teacher, next.id)).toBe(true);
  });
});

test('no two bots at a table share a name', async () => {
  const owner = await server.person();
  const { players } = await owner.get(`mutation { greedStartOnDevice(input: {
    names: ["reckless BOT", "Cautious bot 2"], bots: [CAUTIOUS, RECKLESS, CAUTIOUS, PERFECT] }) { players { name } } }`);
  expect(players.slice(2).map(({ name }) => name)).toEqual([
    'Cautious bot 1',
    'Reckless bot 1',
    'Cautious bot 3',
    'Perfect bot',
  ]);
});

test('a game that the first release stored says the same, from its log', async () => {
  const people = await classmates(server, 3);
  const [, busy, host] = people;
  const { id } = await startGreed(host, people, { turnSeconds: 5 });
  await busy.get(LEAVE, { id });
  await server.clock.advance(60_000);
  const { play, database } = server.services();
  const table = await play.tables.get(id);
  expect(answers(await read(host, id))).toEqual(['UNANSWERED', 'DECLINED', null]);

  const { header: _header, timeout: _timeout, ...rest } = table;
  const seats = rest.seats.map(({ ownerId, bot, untimed, invited, moved, left, timeouts }) => ({
    ownerId,
    bot,
    untimed,
    invited,
    moved,
    left,
    timeouts,
  }));
  await database.prisma.game.update({ where: { id }, data: { snapshot: { ...rest, seats } } });
  expect(await play.reader.load([id])).toEqual([table]);
});
