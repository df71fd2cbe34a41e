import { expect, test } from 'vitest';
import { useUniversity } from '../support/actors/oidc.ts';
import { button, HOST, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { expectAccessible } from './access.ts';

// The provider is at 127.0.0.1, so the way back really is cross-site.
const { server, university } = useUniversity({}, ({ url }) => url.replace('127.0.0.1', HOST));
const browser = useBrowser(server);
const toUniversity = (page) => page.getByRole('link', { name: 'Sign in with your university' }).click();

async function logInThere(page, subject) {
  await page.getByLabel('Account', { exact: true }).fill(subject);
  await button(page, 'Continue').click();
}

test('a stranger is told why not, and a student then arrives at the page that they wanted', async () => {
  const student = await server.person('STUDENT', { name: 'Ann Lee' });
  const page = await browser.open(null, '/account', { viewport: PHONE });
  await toUniversity(page);
  await logInThere(page, university.account({ preferred_username: 'nobody' }));
  await sees(page, 'you are not on this server’s roster');
  await expectAccessible(page);

  await toUniversity(page);
  await logInThere(page, university.account({ preferred_username: student.username }));
  await sees(page, 'This is your only way to sign in');
  expect(new URL(page.url()).pathname).toBe('/account');
  await sees(page, 'By university');
  expect(await page.getByLabel('Current password').count()).toBe(0);
  await expectAccessible(page);
});

test('a teacher links their account, signs in by it elsewhere, and unlinks it', async () => {
  const teacher = await server.person('TEACHER', { password: 'a long enough password' });
  const subject = university.account({ preferred_username: 'prof.okafor' });
  const page = await browser.open(teacher, '/account');
  await button(page, 'Link my account').click();
  await logInThere(page, subject);
  await sees(page, 'prof.okafor');

  const elsewhere = await browser.open(null, '/account');
  await toUniversity(elsewhere);
  await logInThere(elsewhere, subject);
  await sees(elsewhere, teacher.name);

  await button(page, 'Unlink').click();
  await inDialog(page, 'Unlink').click();
  await button(page, 'Link my account').waitFor();
  await elsewhere.waitForURL(/\/sign-in/);
});

test('with the provider down, the page says so and a password still works', async () => {
  const student = await server.person('STUDENT', { password: 'a long enough password' });
  university.provider.fault = 'down';
  await server.clock.advance(60_000);
  const page = await browser.open(null, '/account');
  await toUniversity(page);
  await sees(page, 'The university’s sign-in is not answering');
  await page.getByLabel('Username').fill(student.username);
  await page.getByLabel('Password').fill('a long enough password');
  await button(page, 'Sign in').click();
  await sees(page, student.name);
  university.provider.fault = null;
});
