import { describe, expect, test } from 'vitest';
import { loadDice } from '../../support/actors/dice.ts';
import {
  BANK,
  classmates,
  LEAVE,
  ON_DEVICE,
  READ,
  START,
  startGreed,
  THROW,
} from '../../support/actors/greed.ts';
import { useServer } from '../../support/server.ts';
import { TAKE, TASKS } from '../../support/actors/twenty-one.ts';

const server = useServer();

async function table(count = 2) {
  const players = await classmates(server, count);
  const { id } = await startGreed(server.admin, players);
  return { id, players, roll: (player, faces) => (loadDice(faces), player.get(THROW, { id })) };
}
const totals = ({ seats }) => seats.map(({ total }) => total);

describe('a turn', () => {
  test('250 does not enter and 300 does, and then any score counts', async () => {
    const { id, roll, players } = await table();
    const [ann, bo] = players;
    expect(await ann.refusal(BANK, { id })).toBe('ILLEGAL_MOVE');
    expect(await roll(ann, '115234')).toMatchObject({
      turn: { id: bo.id },
      lastThrow: { points: 250, counted: false },
      lastTurn: { ending: 'NOT_ENTERED' },
      seats: [{ entered: false, total: 0 }, {}],
    });
    expect(await ann.refusal(THROW, { id })).toBe('NOT_YOUR_TURN');
    expect(await roll(bo, '333246')).toMatchObject({
      turnPoints: 300,
      diceLeft: 3,
      actions: ['THROW', 'BANK'],
    });
    expect(await roll(bo, '523')).toMatchObject({ turnPoints: 350, setAside: [3, 3, 3, 5] });
    const banked = await bo.get(BANK, { id });
    expect(banked).toMatchObject({ turn: { id: ann.id }, round: 2, turnPoints: 0, diceLeft: 6 });
    expect(totals(banked)).toEqual([0, 350]);
  });

  test("a throw that scores nothing loses the turn's points, but not the total or the entry", async () => {
    const { id, roll, players } = await table(1);
    const [ann] = players;
    await roll(ann, '444426');
    // Dice of different throws never combine, so this 4 is worth nothing.
    expect(await roll(ann, '442')).toMatchObject({
      lastTurn: { ending: 'LOST', points: 400 },
      seats: [{ entered: true, total: 0 }],
    });
    await roll(ann, '523346');
    await ann.get(BANK, { id });
    expect(totals(await roll(ann, '223346'))).toEqual([50]);
  });

  test('when no dice remain the turn banks itself, with no fresh six', async () => {
    const { roll, players } = await table();
    const game = await roll(players[0], '111555');
    expect(game).toMatchObject({ turn: { id: players[1].id }, lastTurn: { ending: 'ALL_DICE_SCORED' } });
    expect(totals(game)).toEqual([1500, 0]);
  });

  test('reaching 3000 wins in mid-turn, with no last round, and everyone has a result to read', async () => {
    const { id, roll, players } = await table();
    const [ann, bo] = players;
    await roll(ann, '111666');
    await roll(bo, '223346');
    await roll(ann, '111123');
    await roll(ann, '15');
    await roll(bo, '223346');
    const game = await roll(ann, '152346');
    expect(game).toMatchObject({ status: 'FINISHED', winner: { id: ann.id }, turn: null });
    expect(totals(game)).toEqual([3000, 0]);
    expect(await bo.refusal(THROW, { id })).toBe('GAME_OVER');
    for (const each of players) expect(await each.get(TASKS)).toMatchObject([{ kind: 'ACKNOWLEDGE_RESULT' }]);
  });

  test("a stale throw changes nothing, and another game's move finds no such game", async () => {
    const { id, roll, players } = await table(1);
    const game = await roll(players[0], '111234');
    expect(await players[0].refusal(THROW, { id, version: 1 })).toBe('STALE');
    expect(await players[0].refusal(TAKE, { id })).toBe('NOT_FOUND');
    expect(await players[0].get(READ, { id })).toEqual(game);
  });
});

test('a leaver keeps their total and loses their turn, the last plays alone, and then it is abandoned', async () => {
  const { id, roll, players } = await table(3);
  const [ann, bo, cy] = players;
  await roll(ann, '111555');
  await roll(bo, '111234');
  expect(await ann.get(LEAVE, { id })).toMatchObject({ turn: { id: bo.id }, turnPoints: 1000 });
  expect(await ann.refusal(LEAVE, { id })).toBe('ILLEGAL_MOVE');
  const alone = await bo.get(LEAVE, { id });
  expect(alone).toMatchObject({
    status: 'RUNNING',
    turnPoints: 0,
    seats: [{ left: true }, { left: true }, {}],
  });
  expect(totals(alone)).toEqual([1500, 0, 0]);
  expect((await roll(cy, '223346')).turn.id).toBe(cy.id);
  expect(await cy.get(LEAVE, { id })).toMatchObject({ status: 'ABANDONED', winner: null });
});

describe('seating', () => {
  test('a table has one to twelve people, each once, in the order given', async () => {
    const people = await classmates(server, 13);
    for (const players of [[], people, [people[0], people[0]]]) {
      const input = { playerIds: players.map(({ id }) => id) };
      expect(await server.admin.refusal(START, { input })).toBe('BAD_INPUT');
    }
    const twelve = people.slice(1).toReversed();
    const { seats } = await startGreed(server.admin, twelve);
    expect(seats.map(({ player }) => player.id)).toEqual(twelve.map(({ id }) => id));
  });

  test('a student seats themselves and classmates only, who may decline', async () => {
    const [ann, bo] = await classmates(server, 2);
    const stranger = await server.person('STUDENT');
    expect(await ann.refusal(START, { input: { playerIds: [ann.id, stranger.id] } })).toBe('NOT_FOUND');
    expect(await ann.refusal(START, { input: { playerIds: [bo.id] } })).toBe('FORBIDDEN');
    const { id, seats } = await startGreed(ann, [bo, ann]);
    expect(seats.map(({ player }) => player.invited)).toEqual([true, false]);
    expect(await bo.get(LEAVE, { id })).toMatchObject({
      turn: { id: ann.id },
      seats: [{ player: { declined: true, invited: false } }, { player: { declined: false } }],
    });
  });

  test('on one device every seat is for the owner to play, has a name of its own, and can leave alone', async () => {
    const owner = await server.person();
    for (const names of [[], ['Ann', ' ann '], [''], ['x'.repeat(41)]])
      expect(await owner.refusal(ON_DEVICE, { names })).toBe('BAD_INPUT');
    const { id, seats } = await owner.get(ON_DEVICE, { names: ['=1+1', 'Ёлкин 李', 'Cy'] });
    expect(seats.map(({ player }) => player.name)).toEqual(['=1+1', 'Ёлкин 李', 'Cy']);
    const ids = seats.map(({ player }) => player.id);
    loadDice('223346');
    expect((await owner.get(THROW, { id })).turn.id).toBe(ids[1]);
    expect(await owner.refusal(LEAVE, { id, playerId: owner.id })).toBe('FORBIDDEN');
    expect(await owner.get(LEAVE, { id, playerId: ids[1] })).toMatchObject({ turn: { id: ids[2] } });
    expect((await owner.get(LEAVE, { id })).status).toBe('ABANDONED');
    expect(await owner.get(TASKS)).toHaveLength(1);
  });
});
