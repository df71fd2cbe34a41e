import { expect, onTestFinished, test, vi } from 'vitest';
import { inTransaction } from '../../api/platform/database/query.ts';
import { openBackend } from '../../api/platform/database/database.ts';
import { runCommand } from '../support/machine/process.ts';
import { at, copyByBackup, open, ownedDatabase } from './databases.ts';

const UNUSUAL = {
  TimeZone: 'Pacific/Chatham',
  DateStyle: 'German',
  extra_float_digits: '-10',
  array_nulls: 'off',
  standard_conforming_strings: 'off',
  client_encoding: 'LATIN1',
  default_transaction_isolation: 'serializable',
  synchronous_commit: 'off',
  statement_timeout: '1000',
  lock_timeout: '7000',
  idle_in_transaction_session_timeout: '1000',
  idle_session_timeout: '2000',
  jit: 'on',
  work_mem: '12MB',
};
const options = Object.entries(UNUSUAL)
  .map(([name, value]) => `-c ${name}=${value}`)
  .join(' ');
const alter =
  (what) =>
  async ({ name, url, admin }) => {
    for (const [setting, value] of Object.entries(UNUSUAL))
      await admin(`ALTER ${what} ${name} SET ${setting} = '${value}'`);
    return url;
  };
const WAYS = {
  'the URL': ({ url }) => `${url}?options=${encodeURIComponent(options)}`,
  PGOPTIONS({ url }) {
    vi.stubEnv('PGOPTIONS', options);
    onTestFinished(() => vi.unstubAllEnvs());
    return url;
  },
  'the role': alter('ROLE'),
  'the database': alter('DATABASE'),
};
const settingsOf = async (database, names) =>
  Object.fromEntries(
    (
      await database.query('SELECT name, current_setting(name) AS value FROM unnest($1::text[]) name', [
        names,
      ])
    ).map(({ name, value }) => [name, value]),
  );

test.each(Object.keys(WAYS))(
  "settings from %s change nothing that is stored, and the operator's own apply",
  async (way) => {
    const places = [await ownedDatabase(), await ownedDatabase()];
    const urls = [await WAYS[way](places[0]), await WAYS[way](places[1])];
    const user = { id: 'user', name: 'Ёлкин 李 \\', createdAt: new Date('2030-01-02T03:04:05.678Z') };
    const source = await open(urls[0]);
    await source.prisma.user.create({ data: { ...user, nameKey: '' } });
    await source.prisma.uptime.create({ data: { id: 1, beatAt: 1_900_000_000_123, downtime: 0.1 + 0.2 } });
    await copyByBackup(...urls);

    for (const [index, database] of [source, await open(urls[1])].entries()) {
      const stored = await places[index].admin(
        'SELECT extract(epoch FROM "createdAt")::text AS epoch FROM "User"',
      );
      expect(stored).toEqual([{ epoch: '1893553445.678000' }]);
      expect(await database.prisma.user.findMany()).toMatchObject([user]);
      expect(await database.query('SELECT id, name, "createdAt" FROM "User"')).toEqual([user]);
      expect(await database.query('SELECT "beatAt", downtime FROM "Uptime"')).toEqual([
        { beatAt: 1_900_000_000_123, downtime: 0.1 + 0.2 },
      ]);
    }
    const expected = {
      transaction_isolation: 'read committed',
      synchronous_commit: 'on',
      idle_session_timeout: '0',
      jit: 'off',
      statement_timeout: '5s',
      idle_in_transaction_session_timeout: '5s',
      lock_timeout: '7s',
      work_mem: '12MB',
    };
    expect(await settingsOf(source, Object.keys(expected))).toEqual(expected);
  },
);

test('migrations, backups and restores have no timeout', async () => {
  const backend = await openBackend(at(`${(await ownedDatabase()).url}?statement_timeout=6000`), null, null);
  onTestFinished(() => backend.close());
  const timeout = async (client) => (await client.query('SHOW statement_timeout')).rows[0].statement_timeout;
  expect([await inTransaction(backend.pool, timeout), await timeout(backend.pool)]).toEqual(['0', '6s']);
});

test("application_name names the pool's connections, and a running server is still noticed", async () => {
  const [source, { url, name, admin }] = [await ownedDatabase(), await ownedDatabase()];
  await open(source.url);
  await open(`${url}?application_name=games`);
  const names = await admin(
    `SELECT DISTINCT application_name FROM pg_stat_activity WHERE usename = '${name}' ORDER BY 1`,
  );
  expect(names.map((row) => row.application_name)).toEqual(['facedown listener', 'games']);
  await expect(copyByBackup(source.url, url)).rejects.toThrow('server is using the database');
});

test.each([
  ['ALTER DATABASE $ SET default_transaction_read_only = on', 'read-only transaction'],
  ['ALTER ROLE $ SET search_path = nowhere', 'no schema on the search_path'],
  ['ALTER DATABASE $ OWNER TO postgres', 'no schema on the search_path'],
])('after "%s" the start is refused in one line', async (change, cause) => {
  const { name, url, admin } = await ownedDatabase();
  await admin(change.replace('$', name));
  const { code, stderr } = await runCommand([], { DATABASE_URL: url });
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});
