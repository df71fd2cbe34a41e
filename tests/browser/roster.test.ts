import { expect, test } from 'vitest';
import { button, expectAccessible, HOST, PHONE, sees, useBrowser } from '../support/browser.ts';
import { cardFor, importFile, ME, newGroup, PERSON, sampleRoster } from '../support/roster.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ env: { FACEDOWN_PUBLIC_URL: `http://${HOST}` } });
const browser = useBrowser(server);

const link = (page, name) => page.getByRole('link', { name, exact: true });
const row = (page, name) => page.getByRole('row').filter({ hasText: name });
const inDialog = (page) => page.locator('dialog[open]');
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
  await button(page, `Actions for ${name}`).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test("a teacher drops the office's file and prints cards, and a student signs in with one", async () => {
  const page = await browser.open(await server.person('TEACHER'), '/roster');
  await link(page, 'Import a list').click();
  await sees(page, 'Drop a file here');
  await expectAccessible(page);
  await drop(page, 'list.csv', sampleRoster('ru-dean-list-1251.csv'));
  await sees(page, 'berestnev.fedor');
  await sees(page, 'Groups to be made: ЭК-21 and ЭК-22');
  await sees(page, 'Skipped: 2');
  await expectAccessible(page);
  await button(page, 'Import 5 people').click();
  await button(page, 'Make sign-in cards').click();
  await sees(page, '5 cards');
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  const card = page.getByTestId('sign-in-card').filter({ hasText: 'Ёлкинцев Савва Юрьевич' });
  expect(await card.getByRole('img', { name: 'QR code' }).isVisible()).toBe(true);
  expect(await page.getByRole('navigation').count()).toBe(0);

  const phone = await browser.open(null, '/account', { viewport: PHONE });
  await link(phone, 'Sign in with a card').click();
  await phone.getByLabel('The code on your card').fill('wrong');
  await button(phone, 'Sign in').click();
  await sees(phone, 'That code is wrong');
  await expectAccessible(phone);
  await phone.getByLabel('The code on your card').fill((await codeOn(card)).toLowerCase());
  await button(phone, 'Sign in').click();
  await sees(phone, 'yolkintsev.savva');
  for (const label of ['New password', 'The same again'])
    await phone.getByLabel(label).fill('a password of my own');
  await button(phone, 'Set your own password').click();
  await phone.getByLabel('Current password').waitFor();
});

test('a problem names its row, and a wrong guess of the columns is corrected in the preview', async () => {
  const page = await browser.open(server.admin, '/roster/import');
  await page
    .getByLabel('Or paste a list')
    .fill('Username,Kid,Team\nx1,<img src=x onerror=alert(1)>,Teachers');
  await button(page, 'Preview').click();
  await sees(page, 'Row 1: No column of names was found');
  await expectAccessible(page);
  await page.getByLabel('Kid').selectOption('Full name');
  await sees(page, 'Import 1 person');
  await page.getByLabel('Team').selectOption('Group');
  await sees(page, 'This list gives a staff role to <img src=x onerror=alert(1)>.');
  await button(page, 'Import 1 person').click();
  await sees(page, 'Imported: 1 new');
  expect((await server.admin.get('{ users(search: "x1") { nodes { roles } } }')).nodes).toEqual([
    { roles: ['TEACHER'] },
  ]);
});

test('a lost card is reissued in two clicks; its owner is signed out, scans the new one and is told', async () => {
  const teacher = await server.person('TEACHER', { name: 'Ms Keller' });
  const student = await server.person('STUDENT', { name: 'Lost Cardholder' });
  const phone = await browser.open(null, `/card#${await cardFor(teacher, student)}`, { viewport: PHONE });
  await phone.waitForURL('/play');
  await button(phone, 'Account: Lost Cardholder').waitFor();

  const page = await browser.open(teacher, '/roster');
  await button(page, 'New card for Lost Cardholder').click();
  await button(page, 'Issue the card').click();
  const code = await codeOn(page.getByTestId('sign-in-card'));
  await phone.waitForURL('/sign-in');
  await phone.goto(`/card#${code}`);
  await sees(phone, 'Ms Keller replaced your card or password');
  expect(phone.url()).not.toContain(code);
});

test('an admin makes a group and a person, moves many, exports, deactivates, and finds it all in the audit log', async () => {
  const old = await newGroup(server.admin, 'Year 7');
  const { people } = await importFile(server.admin, 'Name,Class\nAnn Mover,Year 7\n=Bo Mover,Year 7');
  const page = await browser.open(server.admin, '/roster/groups');
  await button(page, 'Add a group').click();
  await inDialog(page).getByLabel('Name').fill('Year 8');
  await button(page, 'Save').click();
  await link(page, 'Year 8').waitFor();
  await expectAccessible(page);

  await link(page, 'Year 7').click();
  await page.waitForURL(`/roster?group=${old}`);
  await row(page, 'Ann Mover').waitFor();
  await button(page, 'Add a person').click();
  await inDialog(page).getByLabel('Name', { exact: true }).fill('Cy Mover');
  await inDialog(page).getByLabel('Username').fill('cy');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await row(page, 'Cy Mover').waitFor();

  await page.getByLabel('Select Ann Mover').check();
  await button(page, 'Select all 3').click();
  await sees(page, '3 selected');
  await expectAccessible(page);
  await button(page, 'Move').click();
  await page.getByLabel('Put into').selectOption('Year 8');
  await button(inDialog(page), 'Move').click();
  await sees(page, 'Nothing matches');

  await page.getByLabel('Group', { exact: true }).selectOption('Year 8');
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const file = Buffer.concat(await (await saved.createReadStream()).toArray()).toString();
  expect(file).toMatch(/^\uFEFFName,Username,All groups\r\n'=Bo Mover,bo.mover,"Students, Year 8"\r\nAnn/);

  await choose(page, 'Ann Mover', 'Deactivate');
  await button(inDialog(page), 'Deactivate').click();
  await page.getByLabel('Show').selectOption('Deactivated');
  await row(page, 'Cy Mover').waitFor({ state: 'detached' });
  await choose(page, 'Ann Mover', 'Erase for good');
  await button(inDialog(page), 'Erase for good').click();
  await sees(page, 'Nothing matches');
  expect(await server.admin.get(PERSON, { id: people[0].id })).toBeNull();

  await link(page, 'Audit log').click();
  await sees(page, 'An erased person');
  expect(await page.locator('main').innerText()).not.toContain('Ann Mover');
  await expectAccessible(page);
});

test('an API token is shown once, works, and is revoked', async () => {
  const page = await browser.open(await server.person('TEACHER'), '/account');
  await sees(page, 'This device');
  await button(page, 'New token').click();
  await page.getByLabel('What is it for?').fill('Gradebook');
  await button(page, 'Create the token').click();
  const script = server.client(await page.getByTestId('token').innerText());
  expect((await script.get(ME)).roles).toEqual(['TEACHER']);
  await page.keyboard.press('Escape');
  await sees(page, 'Gradebook');
  expect(await page.content()).not.toContain(script.token);
  await expectAccessible(page);
  await button(page, 'Revoke').click();
  await button(inDialog(page), 'Revoke').click();
  await expect.poll(() => script.get(ME)).toBeNull();
});
