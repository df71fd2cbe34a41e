import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startPostgres } from '../support/machine/postgres.ts';
import { runCommand } from '../support/machine/process.ts';
import { open, ownedDatabase } from './databases.ts';

let server;
beforeAll(async () => void (server = await startPostgres({ tls: true })));
afterAll(() => server.remove());

/** The certificate is its own issuer, and names localhost but not 127.0.0.1. */
const urlFor = (host, query) =>
  `${server.url.replace('127.0.0.1', host)}?${query.replace('ISSUER', `sslrootcert=${join(server.directory, 'server.crt')}`)}`;

test.each([
  ['localhost', '', false],
  ['localhost', 'sslmode=disable', false],
  ['localhost', 'sslmode=verify-full&ISSUER', true],
  ['localhost', 'sslmode=require&ISSUER', true],
  ['127.0.0.1', 'sslmode=no-verify', true],
  ['127.0.0.1', 'uselibpqcompat=true&sslmode=require', true],
  ['127.0.0.1', 'uselibpqcompat=true&sslmode=verify-ca&ISSUER', true],
])('%s with "%s" connects, encrypted: %s', async (host, query, ssl) => {
  const database = await open(urlFor(host, query));
  expect(await database.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')).toEqual([{ ssl }]);
});

test.each([
  ...['allow', 'prefer', 'require', 'verify-ca', 'verify-full'].flatMap((mode) => [
    ['localhost', `sslmode=${mode}`, /self.signed.*sslrootcert=/],
    ['127.0.0.1', `sslmode=${mode}&ISSUER`, /does not match.*a name that is in the certificate/],
  ]),
  ['localhost', 'sslmode=verify-full&sslrootcert=absent.crt', /cannot be used.*absent\.crt/],
])('%s with "%s" is refused, with what to do', async (host, query, advice) => {
  await expect(open(urlFor(host, query))).rejects.toThrow(advice);
});

test.each([
  ['?sslmode=prefer', {}],
  ['', { PGSSLMODE: 'require' }],
])('"%s" %j never falls back to plain text, and says so in one line', async (query, env) => {
  const { stderr } = await runCommand([], { DATABASE_URL: (await ownedDatabase()).url + query, ...env });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('sslmode=disable')]);
});
