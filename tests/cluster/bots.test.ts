import { afterAll, beforeAll, expect, test } from 'vitest';
import { freshDatabase } from '../support/database.ts';
import { act, PRACTISE } from '../support/actors/practice.ts';
import { startProcess } from '../support/machine/process.ts';

const HISTORY = 'query ($id: ID!) { game(id: $id) { history { nodes { action cause } } } }';
const RECORD = '{ me { record { games decisions } } }';
const GAMES = 10;

let database, servers;
beforeAll(async () => {
  database = await freshDatabase();
  servers = await Promise.all([startProcess(database), startProcess(database)]);
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await database.remove();
});

test('with two processes watching, a bot makes each move once and each game is graded once', async () => {
  const student = await servers[0].person('STUDENT');
  async function standOnNothing() {
    const { id } = await student.get(PRACTISE, { input: { kind: 'TwentyOne', bots: ['PERFECT'] } });
    await act(student, id, 'STAND');
    await expect
      .poll(async () => (await student.get(HISTORY, { id })).history.nodes.slice(2), { interval: 250 })
      .toEqual([
        { action: 'TAKE_CARD', cause: 'BOT' },
        { action: 'STAND', cause: 'BOT' },
      ]);
  }
  await Promise.all(Array.from({ length: GAMES }, standOnNothing));

  const records = await Promise.all(servers.map((server) => server.as(student).get(RECORD)));
  expect(records).toEqual(servers.map(() => ({ record: { games: GAMES, decisions: GAMES } })));
  expect(servers.map(({ output }) => output.stderr).join('')).not.toMatch(/"level":50/);
});
