import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { RESYNC } from '../../api/platform/bus.ts';
import { isUnavailable, openDatabase } from '../../api/platform/database/database.ts';
import { createLog } from '../../api/platform/log.ts';
import { freshDatabase } from '../support/database.ts';
import { siblingUrl, sql } from '../support/sql.ts';
import { startTcpProxy } from '../support/machine/tcp-proxy.ts';

let place, network, near, far;
const open = (databaseUrl) => openDatabase({ ...place, databaseUrl }, createLog('silent'));
const nextResync = ({ bus }) => new Promise((resolve) => bus.on(RESYNC, resolve));
function hear({ bus }, topic) {
  const heard = [];
  bus.on(topic, (keys) => void heard.push(...keys));
  return heard;
}

beforeEach(async () => {
  place = await freshDatabase();
  network = await startTcpProxy(place.databaseUrl);
  near = await open(place.databaseUrl);
  far = await open(network.url);
});
afterEach(async () => {
  await Promise.all([near.close(), far.close()]);
  network.close();
  await place.remove();
});

test('a message reaches each process once, however many keys it has', async () => {
  const heard = [hear(near, 'topic'), hear(far, 'topic')];
  const keys = Array.from({ length: 3000 }, (_, index) => `"ключ", ${index}`);
  await near.bus.publish('topic', keys);
  await Promise.all([near.bus.caughtUp(), far.bus.caughtUp()]);
  expect(heard).toEqual([keys, keys]);
});

test('once caught up, a process has handled all that was published before', async () => {
  const handled = new Set();
  far.bus.on('topic', async ([key]) => handled.add(await nextTurn(key)));
  const publishAndCheck = async (writer) => {
    for (let count = 0; count < 100; count++) {
      await near.bus.publish('topic', [`${writer} ${count}`]);
      await far.bus.caughtUp();
      expect(handled.has(`${writer} ${count}`)).toBe(true);
    }
  };
  await Promise.all([1, 2, 3, 4].map(publishAndCheck));
});

test('while the database is away all is refused as unavailable, and then it recovers', async () => {
  const [heard, resynced] = [hear(far, 'topic'), nextResync(far)];
  network.down();
  await expect(far.bus.caughtUp()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  await expect(far.query('SELECT 1')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  await expect(far.prisma.user.count()).rejects.toSatisfy(isUnavailable);
  await expect(far.prisma.$transaction((tx) => tx.user.count())).rejects.toSatisfy(isUnavailable);
  network.up();
  await resynced;
  await near.bus.publish('topic', ['back']);
  await far.bus.caughtUp();
  expect(heard).toEqual(['back']);
});

test('a connection that dies without closing is noticed and replaced', async () => {
  const resynced = nextResync(far);
  network.silence();
  await resynced;
  await expect(far.bus.caughtUp()).resolves.toBeUndefined();
  network.down();
});

test('when a process goes, perhaps with a message unsent, the others reload', async () => {
  const resynced = nextResync(far);
  await near.close();
  await expect(resynced).resolves.toEqual([]);
});

test('servers that start together on an empty database migrate it once', async () => {
  await sql(place.databaseUrl, 'CREATE DATABASE started_together');
  const all = await Promise.all([1, 2, 3].map(() => open(siblingUrl(place.databaseUrl, 'started_together'))));
  const history = 'SELECT migration_name FROM _prisma_migrations ORDER BY 1';
  expect(await all[0].query(history)).toEqual(await near.query(history));
  await Promise.all(all.map((database) => database.close()));
});

test('a database that is missing, or cannot hold every name, is refused in one line', async () => {
  await sql(place.databaseUrl, `CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0`);
  await expect(open(siblingUrl(place.databaseUrl, 'latin'))).rejects.toThrow('its encoding is LATIN1');
  await expect(open(siblingUrl(place.databaseUrl, 'absent'))).rejects.toThrow('"absent" does not exist');
});
