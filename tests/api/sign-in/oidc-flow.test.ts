import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { restore } from '../../../api/backup/restore.ts';
import { backUpDatabase } from '../../../api/cli/backups.ts';
import { openDatabase } from '../../../api/platform/database/database.ts';
import { createLog } from '../../../api/platform/log.ts';
import { freshDatabase } from '../../support/database.ts';
import { outcomeOf, useUniversity, visitor } from '../../support/actors/oidc.ts';
import { ADMIN_PASSWORD, startTestServer } from '../../support/server.ts';

const { server, university } = useUniversity();
const newStudent = async (at = server) =>
  university.account({ preferred_username: (await at.person('STUDENT')).username });

test('it returns people to a page of ours, and to no other', async () => {
  const subject = await newStudent();
  const pageFor = async (next) => (await visitor(server).signIn(subject, { next })).page;
  expect(await pageFor('/join/ABC123?x=é#top')).toBe('/join/ABC123?x=%C3%A9#top');
  const elsewhere = [
    'https://other.example/',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
    '/.//other.example',
  ];
  for (const next of [
    ...elsewhere,
    'javascript:1',
    '/auth/oidc/start',
    '/graphql',
    '',
    `/${'x'.repeat(5000)}`,
  ])
    expect(await pageFor(next), next).toBe('/');
  const stranger = university.account({ preferred_username: 'nobody' });
  expect((await visitor(server).signIn(stranger, { next: '/record' })).page).toBe(
    '/sign-in?refused=OIDC_STRANGER&next=%2Frecord',
  );
});

test('an answer counts once, in time, in the browser that asked, and as it was given', async () => {
  const subject = await newStudent();
  const browser = visitor(server);
  const answer = async (more = '') => browser.atProvider(await browser.start(), subject, more);
  const refusal = async (callback, by = browser) => {
    const { refused, client } = await by.arrive(callback);
    expect(client).toBeNull();
    return refused;
  };
  expect(await refusal(await answer(), visitor(server))).toBe('OIDC_EXPIRED');
  expect(await refusal('/auth/oidc/callback')).toBe('OIDC_EXPIRED');
  expect(await refusal(await answer('&cancel'))).toBe('OIDC_DENIED');
  const code = /code=[^&]+/;
  expect(await refusal((await answer()).replace(code, (await answer()).match(code)[0]))).toBe('OIDC_FAILED');

  const forged = await answer();
  for (const [name, value] of browser.jar)
    if (name.startsWith('facedown_oidc')) browser.jar.set(name, `${value.slice(0, -5)}AAAAA`);
  expect(await refusal(forged)).toBe('OIDC_EXPIRED');
  const late = await answer();
  await server.clock.advance(16 * 60_000);
  expect(await refusal(late)).toBe('OIDC_EXPIRED');

  const good = await answer();
  const copy = visitor(server);
  browser.jar.forEach((value, name) => copy.jar.set(name, value));
  expect((await browser.arrive(good)).page).toBe('/');
  expect(await refusal(good, copy)).toBe('OIDC_FAILED');
});

test('two tabs each keep their own way back, and abandoned starts do not pile up', async () => {
  const [subject, browser] = [await newStudent(), visitor(server)];
  for (let n = 0; n < 6; n++) await browser.start();
  const tabs = [await browser.start({ next: '/one' }), await browser.start({ next: '/two' })];
  expect(browser.jar.size).toBe(3);
  expect((await browser.arrive(await browser.atProvider(tabs[0], subject))).page).toBe('/one');
  expect((await browser.arrive(await browser.atProvider(tabs[1], subject))).page).toBe('/two');
});

test('a provider that is down, at the start or half-way, stops nothing else and is used again when it is back', async () => {
  const [subject, browser] = [await newStudent(), visitor(server)];
  const callback = await browser.atProvider(await browser.start(), subject);
  university.provider.fault = 'down';
  expect((await browser.arrive(callback)).refused).toBe('OIDC_UNAVAILABLE');
  await server.restart();
  expect(await browser.start({ next: '/record' })).toBe('/sign-in?refused=OIDC_UNAVAILABLE&next=%2Frecord');
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
  await server.signIn('admin', ADMIN_PASSWORD);
  university.provider.fault = null;
  expect((await browser.signIn(subject)).page).toBe('/');
});

test('one that never answers holds up neither the start nor a password', async () => {
  university.provider.fault = 'slow';
  onTestFinished(() => void (university.provider.fault = null));
  await server.restart();
  let page;
  const waiting = visitor(server)
    .start()
    .then((to) => (page = to));
  await server.signIn('admin', ADMIN_PASSWORD);
  expect(page).toBeUndefined();
  expect(await waiting).toBe('/sign-in?refused=OIDC_UNAVAILABLE');
});

test('a link comes back with a backup', async () => {
  const subject = await newStudent();
  const id = await outcomeOf(server, subject);
  const [target, log] = [await freshDatabase(), createLog('silent')];
  onTestFinished(() => target.remove());
  const file = join(server.database.dataDir, 'links.backup');
  await server.restart(() => backUpDatabase(server.database, file, log));
  await restore(target, file, log);
  const restored = await openDatabase(target, log);
  const link = await restored.prisma.identity
    .findUnique({ where: { userId: id } })
    .finally(() => restored.close());
  expect(link).toMatchObject({ issuer: university.provider.issuer, subject, trusted: false });
});

test('a wrong secret is named in the log, which holds no secret', async () => {
  const other = await startTestServer({
    env: { ...university.provider.env, FACEDOWN_OIDC_CLIENT_SECRET: 'mistyped' },
  });
  onTestFinished(() => other.stop());
  university.provider.register(server.url, other.url);
  expect(await outcomeOf(other, await newStudent(other))).toBe('OIDC_FAILED');
  expect(other.logLines.join()).toContain('invalid_client');
  expect(other.logLines.join()).not.toContain('mistyped');
});

test('behind TLS the cookies are secure, and the way back is the public address', async () => {
  const origin = 'https://games.example.org';
  const other = await startTestServer({ env: { ...university.provider.env, FACEDOWN_PUBLIC_URL: origin } });
  onTestFinished(() => other.stop());
  university.provider.register(server.url, origin);
  const browser = visitor(other);
  const callback = await browser.atProvider(await browser.start(), await newStudent(other));
  expect(callback.startsWith(`${origin}/auth/oidc/callback?`)).toBe(true);
  const cookie = [...browser.jar].map((pair) => pair.join('=')).join('; ');
  const { headers } = await fetch(callback.replace(origin, other.url), {
    redirect: 'manual',
    headers: { cookie },
  });
  expect(headers.getSetCookie()).toEqual([
    expect.stringMatching(/^__Host-facedown_oidc_.*Max-Age=0.*Secure/),
    expect.stringMatching(/^facedown_session=.*HttpOnly; Secure; SameSite=Strict/),
  ]);
});
