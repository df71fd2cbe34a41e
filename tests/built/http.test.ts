import { createHash } from 'node:crypto';
import { auditServer } from 'graphql-http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { appPolicy } from '../../api/server/http/headers.ts';
import { freshDatabase } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';

let database, server;
beforeAll(async () => {
  database = await freshDatabase();
  server = await startProcess(database, { FACEDOWN_RATE_LIMITS: 'on' });
});
afterAll(async () => {
  await server?.stop();
  await database?.remove();
});

test("the built server passes the whole of graphql-http's audit", async () => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  const failed = results.filter(({ status }) => status !== 'ok');
  expect(failed.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

test.for(['/', '/play', '/favicon.svg', '/missing.js', '/graphql', '/graphql?query={__typename}', '/%E0%A4'])(
  '%s cannot be framed or sniffed, and runs nothing that its policy does not name',
  async (path) => {
    const { headers, status } = await fetch(server.url + path);
    expect(status).toBeLessThan(500);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.has('strict-transport-security')).toBe(false);
  },
);

test("the app's policy allows its inline scripts by hash, and its own socket on plain http", async () => {
  const response = await fetch(server.url);
  const scripts = (await response.text()).match(/(?<=<script>).*?(?=<\/script>)/gs);
  const policy = response.headers.get('content-security-policy').split('; ');
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  expect(policy).toContain(`script-src 'self' ${hashes.join(' ')}`);
  expect(policy.at(-1)).toContain(server.url.replace('http', 'ws'));
});

test('a reload keeps that policy, since a browser takes the headers of a 304', async () => {
  const first = await fetch(server.url);
  const again = await fetch(server.url, { headers: { 'if-none-match': first.headers.get('etag') } });
  expect(again.status).toBe(304);
  expect(again.headers.get('content-security-policy')).toBe(first.headers.get('content-security-policy'));
});

test('no answer of the API is stored by a cache', async () => {
  const { headers } = await fetch(`${server.url}/graphql?query={me{id}}`);
  expect(headers.get('cache-control')).toBe('no-store');
});

test('a page with the line endings of Windows gets the same policy', () => {
  expect(appPolicy('<script>\r\na</script>')('host')).toBe(appPolicy('<script>\na</script>')('host'));
});
