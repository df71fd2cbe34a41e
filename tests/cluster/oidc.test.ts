import { expect, onTestFinished, test } from 'vitest';
import { visitor } from '../support/actors/oidc.ts';
import { freshDatabase } from '../support/database.ts';
import { startOidcProvider } from '../support/machine/oidc-provider.ts';
import { startProcess } from '../support/machine/process.ts';

const ORIGIN = 'http://games.example.org';

test('a sign-in that one process began is finished by another, and counts on both', async () => {
  const [database, provider] = [await freshDatabase(), await startOidcProvider()];
  provider.register(ORIGIN);
  const env = { ...provider.env, FACEDOWN_PUBLIC_URL: ORIGIN };
  const [one, other] = await Promise.all([startProcess(database, env), startProcess(database, env)]);
  onTestFinished(async () => {
    await Promise.all([one.stop(), other.stop(), provider.stop()]);
    await database.remove();
  });
  const student = await one.person('STUDENT');
  provider.accounts.ann = { preferred_username: student.username };

  const browser = visitor({ url: one.url, client: (token) => one.as({ token }) });
  const callback = await browser.atProvider(await browser.start({ next: '/record' }), 'ann');
  const { page, client } = await browser.arrive(callback.replace(ORIGIN, other.url));
  expect(page).toBe('/record');
  expect(await client.get('{ me { id } }')).toEqual({ id: student.id });
});
