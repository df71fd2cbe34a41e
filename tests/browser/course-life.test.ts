import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { call, newCourse } from '../support/actors/courses.ts';
import { JOIN, newLesson } from '../support/actors/lessons.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible } from './access.ts';

const server = useServer();
const browser = useBrowser(server);

async function deleteForGood(page) {
  await page.getByLabel('I understand that this cannot be undone').check();
  await inDialog(page, 'Delete for good').click();
}

test('a class is moved into a course, which is downloaded, archived and deleted', async () => {
  const course = await newCourse(server);
  const { id: groupId } = await call(server.admin, 'Mutation.groupCreate', { name: '9A' });
  const student = await server.person('STUDENT', { groupIds: [groupId] });
  const lesson = await newLesson(server, { groupIds: [groupId] }, course.owner);
  const mistake = await newLesson(server, { title: 'Mistake', groupIds: [groupId] });
  await student.get(JOIN, { code: lesson.code });
  await lesson.guest();
  await lesson.start('TWENTY_ONE_IN_PAIRS');

  const admin = await browser.open(server.admin, '/courses');
  await admin.getByLabel('9A').check();
  await admin.getByLabel('Into the course').selectOption(course.id);
  await sees(admin, '1 student, 2 lessons and 1 game move with them.');
  await sees(admin, `lose sight of these groups and lessons: ${mistake.teacher.name}`);
  await expectAccessible(admin);
  await button(admin, 'Move into the course').click();
  await sees(admin, 'The groups were moved');

  const phone = await browser.open(student, `/game/${(await lesson.round()).games[0].id}`, {
    viewport: PHONE,
  });
  const owner = await browser.open(course.owner, `/lessons/${mistake.id}`);
  await button(owner, 'Delete the lesson').click();
  await sees(owner, 'Nothing has been played in it.');
  await deleteForGood(owner);
  await sees(owner, 'Mistake was deleted');
  await owner.waitForURL('**/lessons');

  await owner.goto(`/courses/${course.id}`);
  await button(owner, 'Delete the course').click();
  for (const loss of ['1 lesson', '1 game, also', '1 guest', '1 student’s account', '1 game is being played'])
    await sees(owner, loss);
  await expectAccessible(owner);
  const [file] = await Promise.all([
    owner.waitForEvent('download'),
    inDialog(owner, 'Download everything').click(),
  ]);
  expect(file.suggestedFilename()).toBe('Probability.zip');
  expect(Object.keys(unzipSync(await readFile(await file.path())))).toContain(
    'lessons/1 Chance/students.csv',
  );
  await inDialog(owner, 'Cancel').click();

  await button(owner, 'Archive').click();
  await inDialog(owner, 'Archive').click();
  await button(owner, 'Restore').waitFor();
  await button(owner, 'Delete the course').click();
  await deleteForGood(owner);
  await sees(owner, 'Probability was deleted');
  await phone.waitForURL(/sign-in/);
  expect(await course.read('id', server.admin)).toBeNull();
});
