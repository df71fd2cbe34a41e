import { expect, test } from 'vitest';
import { button, HOST, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { cardFor, importFile, ME, newGroup, PERSON, sampleRoster } from '../support/actors/roster.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible, expectFits } from './access.ts';
import { expectFocusOn, press, select, type } from './keyboard.ts';

const server = useServer({ env: { FACEDOWN_PUBLIC_URL: `http://${HOST}` } });
const browser = useBrowser(server);

const link = (page, name) => page.getByRole('link', { name, exact: true });
const row = (page, name) => page.getByRole('row').filter({ hasText: name });
const codeOn = (card) => card.locator('[translate=no]').innerText();

async function drop(page, name, bytes) {
  await sees(page, 'Drop a file here');
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(content)], fileName));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

async function choose(page, name, item) {
  await press(button(page, `Actions for ${name}`));
  await press(page.getByRole('menuitem', { name: item }));
}

test("a teacher drops the office's file and prints cards, and a student signs in with one", async () => {
  const page = await browser.open(await server.person('TEACHER'), '/roster');
  await press(link(page, 'Import a list'));
  await sees(page, 'Drop a file here');
  await expectAccessible(page);
  await Promise.all([page.waitForEvent('filechooser'), press(page.getByLabel('Drop a file here'))]);
  await drop(page, 'list.csv', sampleRoster('ru-dean-list-1251.csv'));
  await sees(page, 'berestnev.fedor');
  await sees(page, 'Groups to be made: ЭК-21 and ЭК-22');
  await sees(page, 'Skipped: 2');
  await expectAccessible(page);
  await press(button(page, 'Import 5 people'));
  await press(button(page, 'Make sign-in cards'));
  await sees(page, '5 cards');
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  const card = page.getByTestId('sign-in-card').filter({ hasText: 'Ёлкинцев Савва Юрьевич' });
  expect(await card.getByRole('img', { name: 'QR code' }).isVisible()).toBe(true);
  expect(await page.getByRole('navigation').count()).toBe(0);
  const code = await codeOn(card);
  await page.close();

  const phone = await browser.open(null, '/account', { viewport: PHONE });
  await press(link(phone, 'Sign in with a card'));
  await type(phone.getByLabel('The code on your card'), 'wrong');
  await press(button(phone, 'Sign in'));
  await sees(phone, 'That code is wrong');
  await expectAccessible(phone);
  await type(phone.getByLabel('The code on your card'), code.toLowerCase());
  await press(button(phone, 'Sign in'));
  await sees(phone, 'yolkintsev.savva');
  for (const label of ['New password', 'The same again'])
    await type(phone.getByLabel(label), 'a password of my own');
  await press(button(phone, 'Set your own password'));
  await phone.getByLabel('Current password').waitFor();
});

test('a lost card is reissued in two clicks; its owner is signed out, scans the new one and is told', async () => {
  const teacher = await server.person('TEACHER', { name: 'Ms Keller' });
  const student = await server.person('STUDENT', { name: 'Lost Cardholder' });
  const phone = await browser.open(null, `/card#${await cardFor(teacher, student)}`, { viewport: PHONE });
  await phone.waitForURL('/play');
  await button(phone, 'Account: Lost Cardholder').waitFor();

  const page = await browser.open(teacher, '/roster');
  await press(button(page, 'New card for Lost Cardholder'));
  await press(button(page, 'Issue the card'));
  const code = await codeOn(page.getByTestId('sign-in-card'));
  await phone.waitForURL('/sign-in');
  await sees(phone, 'You were signed out');
  await phone.goto(`/card#${code}`);
  await sees(phone, 'Ms Keller replaced your card or password');
  expect(phone.url()).not.toContain(code);
  await press(link(phone, 'See where you are signed in'));
  await sees(phone, 'This device');
  await sees(phone, 'Ms Keller replaced your card or password');
});

test('an admin makes a group and a person, moves many, exports, deactivates, and finds it all in the audit log', async () => {
  const old = await newGroup(server.admin, 'Year 7');
  const { people } = await importFile(server.admin, 'Name,Class\nAnn Mover,Year 7\n=Bo Mover,Year 7');
  const page = await browser.open(server.admin, '/roster/groups');
  await press(button(page, 'Course: No course yet'));
  await press(page.getByRole('menuitem', { name: 'All people and lessons' }));
  await sees(page, 'All that you may see');
  await press(button(page, 'Add a group'));
  await type(page.getByRole('dialog').getByLabel('Name'), 'Year 8');
  await press(button(page, 'Save'));
  await link(page, 'Year 8').waitFor();
  await expectAccessible(page);

  await press(link(page, 'Year 7'));
  await page.waitForURL(`/roster?group=${old}`);
  await row(page, 'Ann Mover').waitFor();
  await press(button(page, 'Add a person'));
  await type(page.getByRole('dialog').getByLabel('Name', { exact: true }), 'Cy Mover');
  await type(page.getByRole('dialog').getByLabel('Username'), 'cy');
  await expectAccessible(page);
  await press(button(page, 'Save'));
  await row(page, 'Cy Mover').waitFor();

  await press(page.getByLabel('Select Ann Mover'));
  await press(button(page, 'Select all 3'));
  await sees(page, '3 selected');
  await expectAccessible(page);
  await press(button(page, 'Move'));
  await select(page.getByLabel('Put into'), 'Year 8');
  await expectFits(page);
  await press(inDialog(page, 'Move'));
  await sees(page, 'Nothing matches');

  await select(page.getByLabel('Group', { exact: true }), 'Year 8');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(button(page, 'Export'))]);
  const file = Buffer.concat(await (await saved.createReadStream()).toArray()).toString();
  expect(file).toMatch(
    /^\uFEFFName,Username,All groups,ID number,Email\r\n'=Bo Mover,bo.mover,"Students, Year 8",,\r\nAnn/,
  );

  await choose(page, 'Cy Mover', 'Edit');
  await type(page.getByRole('dialog').getByLabel('Username'), 'cyril');
  await press(button(page, 'Save'));
  await row(page, 'cyril').waitFor();
  await expectFocusOn(button(page, 'Actions for Cy Mover'));
  await choose(page, 'Ann Mover', 'Deactivate');
  await press(inDialog(page, 'Deactivate'));
  await select(page.getByLabel('Show'), 'Deactivated');
  await row(page, 'Cy Mover').waitFor({ state: 'detached' });
  await choose(page, 'Ann Mover', 'Erase for good');
  await press(inDialog(page, 'Erase for good'));
  await sees(page, 'Nothing matches');
  expect(await server.admin.get(PERSON, { id: people[0].id })).toBeNull();

  await press(link(page, 'Audit log'));
  await sees(page, 'An erased person');
  expect(await page.locator('main').innerText()).not.toContain('Ann Mover');
  await expectAccessible(page);
});

test('an API token is shown once, works, and is revoked', async () => {
  const page = await browser.open(await server.person('TEACHER'), '/account');
  await sees(page, 'This device');
  await press(button(page, 'New token'));
  await type(page.getByLabel('What is it for?'), 'Gradebook');
  await press(button(page, 'Create the token'));
  const script = server.client(await page.getByTestId('token').innerText());
  expect((await script.get(ME)).roles).toEqual(['TEACHER']);
  await expectFits(page);
  await page.keyboard.press('Escape');
  await page.getByTestId('token').waitFor({ state: 'detached' });
  await sees(page, 'Gradebook');
  expect(await page.content()).not.toContain(script.token);
  await expectAccessible(page);
  await press(button(page, 'Revoke'));
  await press(inDialog(page, 'Revoke'));
  await expect.poll(() => script.get(ME)).toBeNull();
});
