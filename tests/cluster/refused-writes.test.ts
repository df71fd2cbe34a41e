import { expect, onTestFinished, test } from 'vitest';
import { startFacedown } from '../../api/facedown.ts';
import { createLog } from '../../api/platform/log.ts';
import { dealerGame, READ, STAND, stepsOf } from '../support/actors/twenty-one.ts';
import { startTestServer } from '../support/server.ts';
import { siblingUrl, sql } from '../support/sql.ts';

const readiness = async (port) => (await fetch(`http://127.0.0.1:${port}/readyz`)).json();

/** Two servers on one clock, and a game whose player has six of ten seconds left. */
async function gameUnderWay() {
  const server = await startTestServer();
  const { clock, database } = server;
  const other = await startFacedown(
    { ...server.services().config, port: 0 },
    { log: createLog('silent'), clock },
  );
  onTestFinished(() => other.stop().then(server.stop));
  const { student, id } = await dealerGame(server, { turnSeconds: 10 });
  await clock.advance(4000);
  const ports = [new URL(server.url).port, other.port];
  const bothSay = (answer) => expect.poll(() => Promise.all(ports.map(readiness))).toEqual([answer, answer]);

  async function expectNoTimeLost() {
    await bothSay({ status: 'ok' });
    const msLeft = async () => Date.parse((await student.get(READ, { id })).deadline) - clock.now();
    await expect.poll(msLeft).toBe(6000);
    await clock.advance(5999);
    expect(await stepsOf(student, id)).toEqual(['START by PERSON']);
    await clock.advance(1000);
    expect(await stepsOf(student, id)).toEqual(['START by PERSON', 'STAND by CLOCK']);
  }
  return {
    clock,
    url: database.databaseUrl,
    stand: () => student.refusal(STAND, { id }),
    bothSay,
    expectNoTimeLost,
  };
}

test('a full disk that refuses a move on one server stops the clocks on all, until there is room', async () => {
  const { clock, url, stand, bothSay, expectNoTimeLost } = await gameUnderWay();
  await sql(
    url,
    `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
     CREATE TRIGGER disk BEFORE INSERT ON "GameEntry" FOR EACH ROW EXECUTE FUNCTION refuse()`,
  );
  expect(await stand()).toBe('UNAVAILABLE');
  await bothSay({ status: 'unavailable', reason: 'DISK_FULL' });
  await clock.advance(30_000);

  await sql(url, 'DROP TRIGGER disk ON "GameEntry"');
  await expectNoTimeLost();
  expect(await sql(url, 'SELECT FROM "Game"')).toHaveLength(1);
});

test('so does a database that is read-only for a while, though its sessions would stay so', async () => {
  const { clock, url, bothSay, expectNoTimeLost } = await gameUnderWay();
  const name = new URL(url).pathname.slice(1);
  const admin = (text) => sql(siblingUrl(url, 'postgres'), text);
  await admin(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  await admin(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`);
  await bothSay({ status: 'unavailable', reason: 'WRITES_REFUSED' });
  await clock.advance(30_000);

  await admin(`ALTER DATABASE ${name} RESET default_transaction_read_only`);
  await expectNoTimeLost();
});
