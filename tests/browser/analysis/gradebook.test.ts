import { expect, test } from 'vitest';
import { readCsv } from '../../support/actors/debrief.ts';
import { markedCourse } from '../../support/actors/gradebook.ts';
import { button, NARROWEST, sees, useBrowser } from '../../support/browser.ts';
import { useServer } from '../../support/server.ts';
import { expectAccessible } from '../access.ts';
import { press, select } from '../keyboard.ts';
import { savedBy } from './saving.ts';

const server = useServer();
const browser = useBrowser(server);

test('a teacher reads the gradebook, is told whom Moodle could not match, and saves a section', async () => {
  const course = await markedCourse(server);
  const page = await browser.open(course.owner, '/records');
  await press(page.getByRole('main').getByRole('link', { name: 'Gradebook' }));
  const cellsOf = async (name) =>
    (await page.getByRole('row', { name }).getByRole('cell').allTextContents()).map((text) =>
      text.replace(/\s+/g, ' ').trim(),
    );
  await expect
    .poll(() => cellsOf('Ёлкин'))
    .toEqual([
      '87.5 set by a teacher',
      '– not for this student',
      'present',
      'not due yet, or the lesson is still open',
    ]);
  expect(await cellsOf('Group 2')).toEqual(['33.3', '', '50%', '']);
  await expectAccessible(page);

  await press(button(page, 'Export'));
  await press(page.getByRole('radio', { name: 'Moodle' }));
  await press(page.getByRole('radio', { name: 'Id number' }));
  await sees(page, '1 student cannot be matched and will be left out: Dot');
  await page.setViewportSize(NARROWEST);
  await expectAccessible(page);
  const moodle = await savedBy(button(page, 'Download 3 students'));
  expect(readCsv(moodle.text).map((row) => row['ID number'])).toEqual(['00418', '00417', '00419']);

  await select(page.getByLabel('Section', { exact: true }), { label: 'Group 10' });
  await expect.poll(() => page.getByRole('row', { name: 'Zoe' }).count()).toBe(0);
  await press(button(page, 'Export'));
  const plain = await savedBy(button(page, 'Download 1 student'));
  expect(plain.name).toBe('Probability Group 10 gradebook.csv');
  expect(readCsv(plain.text)).toMatchObject([{ name: 'Ёлкин, 李', 'Final Score (2026)': '87.5' }]);
});
