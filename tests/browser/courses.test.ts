import { expect, onTestFinished, test } from 'vitest';
import { call, newCourse } from '../support/actors/courses.ts';
import { newLesson } from '../support/actors/lessons.ts';
import { importFile } from '../support/actors/roster.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { startTestServer, useServer } from '../support/server.ts';
import { expectAccessible, expectFits } from './access.ts';
import { pick, press, select, type } from './keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const link = (page, name) => page.getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const row = (page, name) => page.getByRole('row').filter({ hasText: name });
const field = (page, label) => page.getByLabel(label, { exact: true });
const names = async (course) =>
  (await course.read('students { nodes { name } }')).students.nodes.map(({ name }) => name);

async function choose(page, menu, item) {
  await press(button(page, menu));
  await press(page.getByRole('menuitem', { name: item, exact: true }));
}

async function addPerson(page, name, username) {
  await press(button(page, 'Add a person'));
  await type(field(page.getByRole('dialog'), 'Name'), name);
  await type(field(page.getByRole('dialog'), 'Username'), username);
  await press(button(page, 'Save'));
  await row(page, name).waitFor();
}

test('a new teacher gets from first start to first card without a step about courses, and has one', async () => {
  const fresh = await startTestServer({ env: { FACEDOWN_ADMIN_PASSWORD: undefined } });
  onTestFinished(fresh.stop);
  const page = await browser.open(null, `/setup#${fresh.setupKey()}`, { url: fresh.url });
  await type(field(page, 'Full name'), 'Nora');
  await type(field(page, 'Username'), 'nora');
  for (const label of ['Password', 'The same again']) await type(field(page, label), 'first password');
  await press(button(page, 'Create the account'));
  await press(link(page, 'Import a class'));
  const buffer = Buffer.from('Name,Group\nAnn Lee,Monday\nBo Ray,Friday');
  await page.getByLabel('Drop a file here').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await press(button(page, 'Import 2 people'));
  await press(button(page, 'Make sign-in cards'));
  await sees(page, '2 cards');
  await press(link(page, 'Teach'));
  await heading(page, 'Nora’s course');
  await link(page, 'Students 2').waitFor();
  await link(page, 'Sections 2').waitFor();
  await expectAccessible(page);
  await pick(page, 'Student', 'Ann Lee');
  await press(button(page, 'Start the game'));
  await page.waitForURL('/game/*');
  const { prisma } = fresh.services().database;
  const [course, ...others] = await prisma.course.findMany();
  expect(others).toEqual([]);
  expect(await prisma.game.count({ where: { courseId: course.id } })).toBe(1);
});

test('two tabs keep to their own courses, through a reload and the loss of one', async () => {
  const autumn = await newCourse(server, null, 'Autumn');
  const first = await browser.open(autumn.owner, '/roster');
  await button(first, 'Course: Autumn').waitFor();
  const second = await first.context().newPage();
  await second.goto('/courses');
  await press(button(second, 'New course'));
  await type(field(second, 'Title'), 'Spring');
  await press(button(second, 'Create the course'));
  await heading(second, 'Spring');
  await press(link(second, 'Roster'));
  await addPerson(second, 'Sam Spring', 'sam.spring');

  await first.reload();
  await addPerson(first, 'Ada Autumn', 'ada.autumn');
  expect(await names(autumn)).toEqual(['Ada Autumn']);
  expect(await row(first, 'Sam Spring').count()).toBe(0);

  await press(button(first, 'Add a person'));
  await type(field(first.getByRole('dialog'), 'Name'), 'Half Typed');
  const heir = await server.person('TEACHER');
  await call(autumn.owner, 'Mutation.courseHandOver', { courseId: autumn.id, userId: heir.id });
  await sees(first, 'You no longer have “Autumn”.');
  await row(first, 'Sam Spring').waitFor();
  expect(await first.getByRole('dialog').count()).toBe(0);
});

test('an owner renames the course, adds an assistant who sees no owner’s control, and hands it over', async () => {
  const course = await newCourse(server);
  await course.student({ name: 'Eve Enrolled' });
  await course.section('Section A');
  await newLesson(server, { title: 'First steps', courseId: course.id }, course.owner);
  const colleague = await server.person('TEACHER', { name: 'Tess Helper' });
  const page = await browser.open(course.owner, '/teach');
  await press(link(page, 'Course settings'));
  await type(field(page, 'Title'), 'Statistics');
  await press(button(page, 'Rename'));
  await heading(page, 'Statistics');
  await pick(page, 'Add a colleague', 'Tess Helper');
  await press(button(page, 'Add as an assistant'));
  await button(page, 'Actions for Tess Helper').waitFor();

  const helper = await browser.open(colleague, '/teach');
  await heading(helper, 'Statistics');
  await sees(helper, 'First steps');
  await press(link(helper, 'Roster'));
  await row(helper, 'Eve Enrolled').waitFor();
  expect(await helper.getByRole('table').locator('button, input').count()).toBe(0);
  expect(
    await helper
      .locator('main')
      .getByText(/Import|Add a person/)
      .count(),
  ).toBe(0);
  await expectAccessible(helper);
  await press(link(helper, 'Sections'));
  await link(helper, 'Section A').waitFor();
  expect(await button(helper, /Add a section|Actions for/).count()).toBe(0);

  await choose(page, 'Actions for Tess Helper', 'Hand the course over');
  await press(inDialog(page, 'Hand the course over'));
  await sees(page, 'No courses here');
  await button(helper, 'Add a section').waitFor();
});

test('a visitor from another course can be moved and taken out, and nothing more', async () => {
  const [home, host] = [await newCourse(server), await newCourse(server)];
  const visitor = await home.student({ name: 'Vi Sitor' });
  await host.section('Evening');
  await call(server.admin, 'Mutation.courseEnrol', { courseId: host.id, userIds: [visitor.id] }, '');
  const page = await browser.open(host.owner, '/roster');
  await press(button(page, 'Actions for Vi Sitor'));
  await page.getByRole('menuitem').first().waitFor();
  expect((await page.getByRole('menuitem').allInnerTexts()).map((text) => text.trim())).toEqual([
    'Move',
    'Take out of the course',
  ]);
  await press(page.getByRole('menuitem', { name: 'Move' }));
  await select(page.getByLabel('Put into'), 'Evening');
  await press(inDialog(page, 'Add to the group'));
  await row(page, 'Evening').waitFor();
  await choose(page, 'Actions for Vi Sitor', 'Take out of the course');
  await press(inDialog(page, 'Take out of the course'));
  await sees(page, 'No students in this course yet');
  expect(await names(home)).toEqual(['Vi Sitor']);
});

test('an import says whom it only enrols, and takes the word that it is someone else', async () => {
  const [home, host] = [await newCourse(server), await newCourse(server)];
  await home.student({ name: 'Kim Park', username: 'kpark' });
  await home.student({ name: 'Lin Wu', username: 'lwu' });
  const page = await browser.open(host.owner, '/roster/import');
  await type(page.getByLabel('Or paste a list'), 'Username,Name\nkpark,Kay Parker\nlwu,Liam Wood');
  await press(button(page, 'Preview'));
  await sees(page, 'Someone in another course has this username.');
  await press(button(page, 'Someone else: Kay Parker'));
  await sees(page, 'kay.parker');
  await press(button(page, 'Import 2 people'));
  await sees(page, 'This id is on the roster under another name.');
  await page.getByRole('radio', { name: /Someone else/ }).check();
  await press(button(page, 'Continue'));
  await sees(page, 'liam.wood');
  await press(button(page, 'Import 2 people'));
  await button(page, 'Make sign-in cards').waitFor();
  expect(await names(host)).toEqual(['Kay Parker', 'Liam Wood']);
});

test('a game belongs to the course from whose page it was started', async () => {
  const home = await newCourse(server);
  const student = await home.student({ name: 'Bea Both' });
  const second = await newCourse(server, home.owner, 'Seminar');
  await call(home.owner, 'Mutation.courseEnrol', { courseId: second.id, userIds: [student.id] });
  const page = await browser.open(home.owner, '/teach');
  await heading(page, 'Seminar');
  await pick(page, 'Student', 'Bea Both');
  await press(button(page, 'Start the game'));
  await page.waitForURL('/game/*');
  expect((await second.read('games { nodes { id } }')).games.nodes).toHaveLength(1);
});

test('a student sees their course, and joins its lesson without a code as it opens', async () => {
  const course = await newCourse(server);
  const phone = await browser.open(await course.student(), '/play', { viewport: PHONE });
  await sees(phone, 'Probability');
  const page = await browser.open(course.owner, '/lessons');
  await type(field(page, 'Title'), 'Week one');
  await press(button(page, 'Open the lesson'));
  await link(phone, 'Join: Week one').waitFor();
  await expectAccessible(phone);
  await press(link(phone, 'Join: Week one'));
  await phone.waitForURL('/lesson/*');
  expect((await course.read('lessons { nodes { participantCount } }')).lessons.nodes).toEqual([
    { participantCount: 1 },
  ]);
});

test('people and lessons from before courses stay in reach, and can be enrolled', async () => {
  const teacher = await server.person('TEACHER', { name: 'Old Hand' });
  await importFile(teacher, 'Name,Class\nOlga Earlier,Year 7');
  await newLesson(server, { title: 'Last year' }, teacher);
  const page = await browser.open(teacher, '/roster');
  await row(page, 'Olga Earlier').waitFor();
  await addPerson(page, 'Nia Newer', 'nia.newer');
  await sees(page, 'Outside any course, you also have 1 student and 1 lesson.');
  await expectFits(page);
  await press(button(page, 'Show them'));
  await press(page.getByLabel('Select Olga Earlier'));
  await press(button(page, 'Enrol'));
  await press(inDialog(page, 'Enrol'));
  await sees(page, '1 enrolled');
  await press(link(page, 'Lessons'));
  await sees(page, 'Last year');
  await choose(page, 'Course: All people and lessons', 'Old Hand’s course');
  await sees(page, 'No lessons yet');
  await press(link(page, 'Roster'));
  await row(page, 'Olga Earlier').waitFor();
});

test('records are narrowed by date and exported, also by an admin in an archive that nothing changes', async () => {
  const course = await newCourse(server, null, 'Last term');
  const students = [await course.student({ name: 'Rita Record' }), await course.student()];
  const lesson = await newLesson(server, { courseId: course.id }, course.owner);
  for (const student of students)
    await call(student, 'Mutation.lessonJoin', { code: lesson.code }, '{ token }');
  await lesson.start('TWENTY_ONE_IN_PAIRS');
  await lesson.playOut(students);
  await call(course.owner, 'Mutation.courseSetArchived', { id: course.id, archived: true });

  const page = await browser.open(await server.person(['ADMIN', 'TEACHER']), '/courses');
  await press(page.getByRole('radio', { name: 'Archived' }));
  await press(button(page, 'Open Last term'));
  await heading(page, 'Last term');
  await sees(page, 'This course is archived.');
  expect(await button(page, 'Start the game').count()).toBe(0);
  await press(link(page, 'Roster'));
  await row(page, 'Rita Record').waitFor();
  expect(await page.getByRole('table').locator('button, input').count()).toBe(0);

  async function exported() {
    const [saved] = await Promise.all([page.waitForEvent('download'), press(button(page, 'Export'))]);
    return Buffer.concat(await (await saved.createReadStream()).toArray()).toString();
  }
  await press(link(page, 'Records'));
  // The roster has such a row and such a button too.
  await field(page, 'Last day').waitFor();
  const withoutGames = row(page, 'Rita Record').filter({ hasText: /no games/i });
  await row(page, 'Rita Record').waitFor();
  expect(await withoutGames.count()).toBe(0);
  const whole = await exported();
  expect(whole).toContain('Rita Record');
  await type(field(page, 'Last day'), '2001-01-01');
  await withoutGames.waitFor();
  expect(await exported()).not.toBe(whole);
  await type(field(page, 'First day'), '2002-01-01');
  await sees(page, 'The last day comes before the first');
  await expectAccessible(page);
});
