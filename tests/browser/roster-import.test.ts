import { expect, test } from 'vitest';
import { importFile } from '../support/actors/roster.ts';
import { button, inDialog, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible } from './access.ts';
import { press, select, type } from './keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

async function preview(text) {
  const page = await browser.open(server.admin, '/roster/import');
  await type(page.getByLabel('Or paste a list'), text);
  await press(button(page, 'Preview'));
  return page;
}

async function found(search) {
  const query = 'query ($search: String) { users(search: $search) { nodes { name groups { name } } } }';
  const { nodes } = await server.admin.get(query, { search });
  return nodes.map(({ name, groups }) => `${name}: ${groups.map((group) => group.name)}`);
}

test('unknown columns are asked about, and a staff role is announced', async () => {
  const page = await preview('Username,Kid,Team\nx1,<img src=x onerror=alert(1)>,Teachers');
  await sees(page, 'Which column is which?');
  await expectAccessible(page);
  await select(page.getByLabel('Kid'), 'Full name');
  await press(button(page, 'Continue'));
  await sees(page, 'This list gives a staff role to <img src=x onerror=alert(1)>.');
  await press(button(page, 'Import 1 person'));
  await sees(page, 'Imported: 1 new');
  expect(await found('x1')).toEqual(['<img src=x onerror=alert(1)>: Teachers']);
});

test('year and form are joined, rows are corrected and left out, and the title becomes a group', async () => {
  const page = await preview('Chess club\nName,Year,Form,Login\nAnn Lmab,7,A,c1\nBo Gone,8,A,c2\n,8,B,c3');
  await sees(page, 'Check this one');
  await press(button(page, 'Continue'));
  await sees(page, 'The name of c3 is missing.');
  await expectAccessible(page);
  await press(button(page, 'Leave the row out'));
  await press(button(page, 'Leave out Bo Gone'));
  await sees(page, 'Import 1 person');
  await press(button(page, 'Correct Ann Lmab'));
  await type(page.getByRole('dialog').getByLabel('Name'), 'Ann Lamb');
  await press(inDialog(page, 'Apply'));
  await sees(page, 'Ann Lamb');
  await press(button(page, 'Put everyone into a group: Chess club'));
  await sees(page, 'Groups to be made: 7A and Chess club');
  await expectAccessible(page);
  await press(button(page, 'Import 1 person'));
  await sees(page, 'Imported: 1 new');
  expect([await found('c1'), await found('gone')]).toEqual([['Ann Lamb: 7A,Chess club,Students'], []]);
});

test('the teacher says who is who, and is shown anew what a colleague has changed meanwhile', async () => {
  await importFile(server.admin, 'ID,Name,Class\n501,Ida Marsh,9A\n,Odile Wren,9B');
  const page = await preview('ID,Name,Class\n501,Jory Marsh,9B\n502,Odile Wren,9B');
  await sees(page, 'Who is who?');
  await expectAccessible(page);
  await press(button(page, 'All are the same people'));
  await page.getByRole('group', { name: 'Jory Marsh' }).getByLabel('Someone else').check();
  await press(button(page, 'Continue'));
  await sees(page, 'jory.marsh · 501');

  await server.person('STUDENT', { name: 'Taken', username: 'jory.marsh' });
  await press(button(page, 'Import 2 people'));
  await sees(page, 'The roster changed after the preview');
  await page.getByLabel('Someone else').check();
  await press(button(page, 'Continue'));
  await sees(page, 'jory.marsh2 · 501');
  await press(button(page, 'Import 2 people'));
  await sees(page, 'Imported: 1 new, 1 changed');
  expect(await found('501')).toEqual(['Ida Marsh: 9A,Students', 'Jory Marsh: 9B,Students']);
});
