import { expect, test } from 'vitest';
import {
  cardFor,
  importFile,
  ME,
  MOVE,
  newGroup,
  PERSON,
  schoolCsv,
  SET_ACTIVE,
  signInWithCode,
  UPDATE_GROUP,
} from '../support/actors/roster.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible } from './access.ts';
import { press, select, type } from './keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const link = (page, name) => page.getByRole('link', { name, exact: true });
const codesOn = (page) => page.getByTestId('sign-in-card').locator('[translate=no]').allInnerTexts();

async function choose(page, name, item) {
  await button(page, `Actions for ${name}`).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function makeCards(page) {
  await page.getByLabel('Select everyone on this page').check();
  await button(page, 'Sign-in cards').click();
  await button(page, 'Make the cards').dblclick();
}

test('cards outlive a lost answer, a reload and a cancelled print, and leave nothing in the browser', async () => {
  const teacher = await server.person('TEACHER');
  await importFile(teacher, 'Name,Class\nAnn Carded,10A\nZoe Carded,9A\nBo Carded,9A');
  const page = await browser.open(teacher, '/roster?search=carded');
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = async (url, init) => {
      const answer = await send(url, init);
      if (String(init.body).includes('IssueCards')) throw new TypeError('Failed to fetch');
      return answer;
    };
  });
  await makeCards(page);
  await sees(page, '3 cards are waiting to be printed');
  await sees(page, 'ann.carded · card not printed');
  await expectAccessible(page);
  await press(link(page, 'Open the cards'));
  await button(page, 'Print').waitFor();
  const codes = await codesOn(page);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await press(inDialog(page, 'Cancel'));
  await page.reload();
  await button(page, 'Print').waitFor();
  expect(await codesOn(page)).toEqual(codes);
  expect(await page.locator('.sheet').innerText()).toMatch(
    /Bo Carded\s+9A.*Zoe Carded\s+9A.*Ann Carded\s+10A/s,
  );
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(codes[0]);

  const colleague = await browser.open(await server.person('TEACHER'), '/roster');
  await sees(colleague, '3 people have cards that nobody has marked as printed');
  await press(link(colleague, 'Show who'));
  await colleague.getByRole('status').getByText('3 people').waitFor();
  await button(colleague, 'New card for Bo Carded').click();
  await sees(colleague, 'Replace 1 card that may never have been printed?');
  await inDialog(colleague, 'Replace').click();
  await button(colleague, 'They have it').waitFor();
  await press(button(colleague, 'They have it'));
  await sees(colleague, '2 people have cards');
  await colleague.getByLabel('Select Ann Carded').check();
  await button(colleague, 'Mark as printed').click();
  await inDialog(colleague, 'Yes, hide the codes').click();
  await sees(colleague, '1 person has a card');

  await press(button(page, 'Mark as printed'));
  await press(inDialog(page, 'Yes, hide the codes'));
  await sees(page, '2 cards are ready to hand out');
  await sees(page, 'replaced after being shown here, and will not work: Bo Carded');
  expect(await codesOn(page)).toEqual([]);
  await signInWithCode(server, codes[1]);
});

test("an edit keeps a colleague's changes, and says beforehand that a staff role ends a sign-in", async () => {
  const { admin } = server;
  const [a, b] = [await newGroup(admin, '7A'), await newGroup(admin, '7B')];
  const pupil = await server.person('STUDENT', { name: 'Eve Edited', groupIds: [a] });
  await cardFor(await server.person('TEACHER'), pupil);
  const page = await browser.open(admin, '/roster?search=edited');
  await choose(page, 'Eve Edited', 'Edit');
  await type(page.getByLabel('E-mail', { exact: true }), 'eve@school.example');
  await admin.ask(MOVE, { ids: [pupil.id], from: a, to: b });
  await page.getByRole('dialog').getByLabel('Teachers').check();
  await inDialog(page, 'Save').click();
  await sees(page, '1 person will be signed out and lose their card or password');
  await button(page.getByRole('dialog', { name: 'Change their roles?' }), 'Save').click();
  await sees(page, '1 person cannot sign in now');
  await inDialog(page, 'Make a card').click();
  await page.getByTestId('sign-in-card').waitFor();
  const [code] = await codesOn(page);
  expect((await (await signInWithCode(server, code)).get(ME)).roles).toEqual(['TEACHER', 'STUDENT']);
  expect((await admin.get(PERSON, { id: pupil.id })).groups.map(({ name }) => name)).toEqual([
    '7B',
    'Students',
    'Teachers',
  ]);

  const helpers = await newGroup(admin, 'Helpers', 'ADMIN');
  await page.goto('/roster/groups?search=helpers');
  await choose(page, 'Helpers', 'Edit');
  await type(page.getByRole('dialog').getByLabel('Name'), 'Old helpers');
  await admin.ask(UPDATE_GROUP, { id: helpers, role: null });
  await inDialog(page, 'Save').click();
  await link(page, 'Old helpers').waitFor();
  expect(await admin.get(UPDATE_GROUP, { id: helpers })).toEqual({ name: 'Old helpers', role: null });
});

test('filters survive a reload, a move says what it did, and erasing the last page goes back one', async () => {
  await importFile(server.admin, schoolCsv(52, { prefix: 'leaver' }));
  await newGroup(server.admin, 'Alumni');
  const page = await browser.open(server.admin, '/roster');
  await type(page.getByLabel('Search'), 'leaver');
  await page.waitForURL(/search=leaver/);
  await select(page.getByLabel('Show'), 'No sign-in');
  await page.waitForURL(/show=noSignIn/);
  await page.reload();
  await sees(page, '52 people');
  expect([await page.getByLabel('Search').inputValue(), await page.getByLabel('Show').inputValue()]).toEqual([
    'leaver',
    'noSignIn',
  ]);

  await button(page, 'Next page').click();
  await expect.poll(() => page.getByRole('row').count()).toBe(3);
  await page.getByLabel('Select everyone on this page').check();
  await button(page, 'Move').click();
  await page.getByLabel('Put into').selectOption({ label: 'Alumni' });
  await page.getByLabel('Take out of').selectOption({ label: 'Students' });
  await inDialog(page, 'Move').click();
  await sees(page, '2 people will lose the Student role');
  await inDialog(page, 'Cancel').click();
  await page.getByLabel('Take out of').selectOption({ label: 'No group' });
  await inDialog(page, 'Add to the group').click();
  await sees(page, '2 people added to Alumni');

  await page.getByLabel('Select everyone on this page').check();
  await button(page, 'Erase for good').click();
  await inDialog(page, 'Erase for good').click();
  await sees(page, '2 people erased');
  await expect.poll(() => page.getByRole('row').count()).toBe(51);

  await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await link(page, 'Audit log').click();
  const entry = page.getByRole('listitem').filter({ hasText: 'Roster exported' });
  await button(entry, 'and 44 more').click();
  await expect.poll(() => entry.getByRole('link').count()).toBe(50);
  await link(page, 'People').click();
  await page.getByLabel('Search').waitFor();
  expect(await page.getByLabel('Search').inputValue()).toBe('');
});

test("a deactivated pupil's card says why it is refused", async () => {
  const pupil = await server.person('STUDENT');
  const code = await cardFor(server.admin, pupil);
  await server.admin.ask(SET_ACTIVE, { ids: [pupil.id], active: false });
  const page = await browser.open(null, `/card#${code}`, { viewport: PHONE });
  await sees(page, 'Your account is deactivated');
  expect(page.url()).not.toContain(code);
});
