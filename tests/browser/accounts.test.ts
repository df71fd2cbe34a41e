import { expect, onTestFinished, test } from 'vitest';
import { BUILT_IN_GROUPS } from '../../api/roster/groups/built-in-groups.ts';
import { button, sees, useBrowser } from '../support/browser.ts';
import { startTestServer, useServer } from '../support/server.ts';
import { newLesson } from '../support/actors/lessons.ts';
import { START } from '../support/actors/twenty-one.ts';
import { expectAccessible } from './access.ts';
import { press, select, type } from './keyboard.ts';
import { shows } from './table.ts';

const server = useServer();
const browser = useBrowser(server);

const field = (page, label) => page.getByLabel(label, { exact: true });

async function signIn(page, username, password) {
  await type(field(page, 'Username'), username);
  await type(field(page, 'Password'), password);
  await page.keyboard.press('Enter');
}

test('the first account is made from the console’s link, changes its password, signs out and signs in', async () => {
  const fresh = await startTestServer({ env: { FACEDOWN_ADMIN_PASSWORD: undefined } });
  onTestFinished(fresh.stop);
  const page = await browser.open(null, '/', { url: fresh.url });
  await sees(page, 'Open the set-up link');
  await page.goto(`/setup#${fresh.setupKey()}`);
  await type(field(page, 'Full name'), 'Nora');
  await type(field(page, 'Username'), 'nora');
  await type(field(page, 'Password'), 'first password');
  await type(field(page, 'The same again'), 'first passwort');
  expect(await field(page, 'The same again').evaluate((input) => input.validationMessage)).toBe(
    'The two passwords differ.',
  );
  await type(field(page, 'The same again'), 'first password');
  await expectAccessible(page);
  await press(button(page, 'Create the account'));

  await press(button(page, 'Account: Nora'));
  await press(page.getByRole('menuitem', { name: 'Account' }));
  await type(field(page, 'Current password'), 'first password');
  await type(field(page, 'New password'), 'second password');
  await type(field(page, 'The same again'), 'second password');
  await press(button(page, 'Change password'));
  await sees(page, 'Your password has been changed.');

  await press(button(page, 'Account: Nora'));
  await press(page.getByRole('menuitem', { name: 'Sign out' }));
  await page.waitForURL('/sign-in');
  await button(page, 'Sign in').waitFor();
  expect(await page.getByText('You were signed out').count()).toBe(0);
  await page.goto('/account');
  await signIn(page, 'nora', 'first password');
  await sees(page, 'The username or the password is wrong.');
  await expectAccessible(page);
  await signIn(page, 'nora', 'second password');
  await page.waitForURL('/account');
  expect(await page.evaluate(() => document.cookie)).toBe('');
});

test('the language follows the browser until it is switched, and covers groups and refusals', async () => {
  const page = await browser.open(await server.person('STUDENT', { password: 'long enough' }), '/account', {
    locale: 'ru-RU',
  });
  await sees(page, 'Студенты');
  await type(field(page, 'Текущий пароль'), 'not the one');
  await type(field(page, 'Новый пароль'), 'another password');
  await type(field(page, 'Ещё раз'), 'another password');
  await page.keyboard.press('Enter');
  await sees(page, 'Текущий пароль введён неверно.');

  await select(field(page, 'Язык'), 'zh');
  await sees(page, '当前密码错误。');
  await page.reload();
  await sees(page, '修改密码');
  expect(await page.getAttribute('html', 'lang')).toBe('zh');
});

test('a change of role and a sign-out elsewhere reach an open page', async () => {
  const person = await server.person('STUDENT');
  const page = await browser.open(person, '/deal');
  await sees(page, 'This page is not for your role');
  await server.admin.ask(
    'mutation ($groupId: ID!, $userId: ID!) { groupAddMember(groupId: $groupId, userId: $userId) { id } }',
    {
      groupId: BUILT_IN_GROUPS.DEALER.id,
      userId: person.id,
    },
  );
  await sees(page, 'Nobody is waiting for a card');
  await person.ask('mutation { signOut }');
  await page.waitForURL('/sign-in');
});

test('someone else’s game, and a page that does not exist, say so', async () => {
  const { id } = await server.admin.get(START, { input: { studentId: (await server.person('STUDENT')).id } });
  const page = await browser.open(await server.person('STUDENT'), `/game/${id}`);
  await sees(page, 'it is not yours to see');
  await page.goto('/nowhere');
  await sees(page, 'There is no such page');
});

/** A page with an empty cache, and all that it has been sent so far, headers included. */
async function openMetered(person, path) {
  const answers = [];
  const page = await browser.open(person, path, {
    before: (opened) => opened.on('requestfinished', (request) => answers.push(request.sizes())),
  });
  const kilobytes = async () =>
    (await Promise.all(answers)).reduce(
      (sum, size) => sum + size.responseBodySize + size.responseHeadersSize,
      0,
    ) / 1000;
  return { page, kilobytes };
}

test('a student gets home on under 123 KB, and to their first card on under 142 KB', async () => {
  const student = await server.person('STUDENT');
  const { page, kilobytes } = await openMetered(student, '/play');
  await sees(page, 'No finished games yet');
  const firstPage = await kilobytes();
  await server.admin.get(START, { input: { studentId: student.id } });
  await shows(page, 'Your turn');
  expect(firstPage).toBeGreaterThan(80);
  expect(firstPage).toBeLessThan(123);
  expect(await kilobytes()).toBeLessThan(142);
});

test("a guest gets from a lesson's link to their first card on under 144 KB", async () => {
  const lesson = await newLesson(server);
  const { page, kilobytes } = await openMetered(null, `/join/${lesson.code}`);
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  await page.getByRole('listitem').first().waitFor();
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER');
  await shows(page, 'Your turn');
  expect(await kilobytes()).toBeLessThan(144);
});
