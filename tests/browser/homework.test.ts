import { expect, test } from 'vitest';
import { call, newCourse } from '../support/actors/courses.ts';
import { setHomework } from '../support/actors/homework.ts';
import { playToEnd } from '../support/actors/practice.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible, expectFits } from './access.ts';
import { press, type } from './keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
const field = (page, label) => page.getByLabel(label, { exact: true });
const row = (page, name) => page.getByRole('row').filter({ hasText: name });

/** Europe changes its clocks on the last Sundays of March and October, and America on other days. */
function lastSundayOf(month) {
  const last = new Date(Date.UTC(new Date().getUTCFullYear() + 1, month, 0));
  last.setUTCDate(last.getUTCDate() - last.getUTCDay());
  return last.toISOString().slice(0, 10);
}

test('a teacher in Berlin sets homework across a change of clocks, and a student in New York does it on two devices', async () => {
  const course = await newCourse(server);
  const section = await course.section('Monday');
  const ann = await course.student({ name: 'Ann Lee', groupIds: [section] });
  await course.student({ name: 'Bo Ray', groupIds: [section] });
  const inNewYork = { timezoneId: 'America/New_York' };
  const phone = await browser.open(ann, '/', { ...inNewYork, viewport: PHONE });
  const desk = await browser.open(course.owner, '/homework', { timezoneId: 'Europe/Berlin' });

  await press(link(desk, 'Set homework'));
  await type(field(desk, 'Games each'), '2');
  await desk.getByRole('radio', { name: /^Judgement/ }).check();
  await field(desk, 'Monday').check();
  await type(field(desk, 'Due'), `${lastSundayOf(3)}T02:30`);
  await sees(desk, 'That time does not exist');
  await type(field(desk, 'Due'), `${lastSundayOf(3)}T03:30`);
  await sees(desk, /3:30 CEST, in your time zone \(Europe\/Berlin\)/);
  await expectAccessible(desk);
  await press(button(desk, 'Set homework'));
  await sees(desk, '0 of 2 done');
  const id = new URL(desk.url()).pathname.split('/').at(-1);
  const asAnn = async () =>
    (await call(ann, 'Query.assignment', { id }, '{ myWork { dueAt games { gameId } } }')).myWork;
  expect((await asAnn()).dueAt).toBe(`${lastSundayOf(3)}T01:30:00.000Z`);

  await sees(phone, /Due Sat.* 21:30 GMT-4/);
  await button(phone, 'Start').click();
  await sees(phone, 'game 1 of 2');
  await row(desk, 'Ann Lee').filter({ hasText: 'Under way' }).waitFor();
  await playToEnd(server, ann, (await asAnn()).games[0].gameId, () => 'STAND');
  await sees(phone, /Judgement 0%/);
  await press(button(phone, 'Next game'));
  await sees(phone, 'game 2 of 2');

  const laptop = await browser.open(ann, '/', inNewYork);
  await sees(laptop, '1 of 2 finished');
  await button(laptop, 'Continue').click();
  await laptop.waitForURL(phone.url());
  await laptop.close();

  await press(button(desk, 'Extend for all'));
  await type(field(desk, 'New due time'), `${lastSundayOf(2)}T12:00`);
  await sees(desk, 'That is not later than');
  await press(inDialog(desk, 'Close'));

  await press(link(desk, 'Ann Lee'));
  await press(inDialog(desk, 'Extend'));
  await type(field(desk, 'New due time'), `${lastSundayOf(10)}T02:30`);
  await desk.getByRole('radio', { name: /The first time.*CEST/ }).check();
  await expectAccessible(desk);
  await press(desk.getByRole('dialog').locator('[type=submit]'));
  await expect.poll(async () => (await asAnn()).dueAt).toBe(`${lastSundayOf(10)}T00:30:00.000Z`);

  await playToEnd(server, ann, (await asAnn()).games[1].gameId, () => 'STAND');
  await press(button(phone, 'See your mark'));
  await sees(phone, '100 × 2/2 × 0/2 = 0');
  await sees(phone, /Due Sat.* 20:30 GMT-4/);
  await press(inDialog(desk, 'Give a mark'));
  await type(field(desk, 'Mark, from 0 to 100'), '62.5');
  await type(field(desk, 'Reason, which the student sees'), 'Explained it in class');
  await press(inDialog(desk, 'Save'));
  await sees(phone, 'Explained it in class');
  await expectAccessible(phone);

  await press(link(desk, /^Game 2/));
  await sees(desk, /Judgement 0%/);
  await press(button(desk, 'Back'));
  await press(inDialog(desk, 'Close'));
  await row(desk, 'Ann Lee').filter({ hasText: '62.5' }).waitFor();
  await expectFits(desk);

  await press(link(desk, 'Debrief'));
  await desk.locator('[aria-pressed=true]').waitFor();
  await desk.keyboard.press('ArrowRight');
  await desk.locator('[aria-pressed=true]:not(:first-child)').waitFor();
  await expectAccessible(desk);
  await press(link(desk, 'Back'));

  await press(link(desk, 'Edit'));
  await type(field(desk, 'Title'), 'Week 1');
  await press(button(desk, 'Save'));
  await phone.getByRole('heading', { name: 'Week 1' }).waitFor();
  await press(button(desk, 'Delete'));
  await press(inDialog(desk, 'Delete'));
  await sees(desk, 'No homework yet');
  await sees(phone, 'There is no such homework');
});

test('a tournament whose section is gone goes to the whole course, closes early, and takes a late entry for its mark', async () => {
  const course = await newCourse(server);
  const section = await course.section('Monday');
  const ann = await course.student({ name: 'Ann Lee' });
  const homework = await setHomework(server, course, { marking: 'ENTRY', sectionIds: [section] });
  await call(course.owner, 'Mutation.groupDelete', { id: section });
  const desk = await browser.open(course.owner, `/homework/${homework.id}/edit`);
  await field(desk, 'Deleted sections').uncheck();
  await button(desk, 'Save').click();
  await sees(desk, '0 of 1 done');
  const phone = await browser.open(ann, '/', { viewport: PHONE });
  await link(phone, 'Enter a strategy').waitFor();

  await call(course.owner, 'Mutation.tournamentClose', await homework.read('tournamentId'));
  await sees(phone, 'Closed ahead of its due time');
  await desk.goto('/gradebook');
  await link(row(desk, 'Ann Lee'), '0').click();
  await inDialog(desk, 'Extend').click();
  await desk.getByRole('dialog').locator('[type=submit]').click();

  await link(phone, 'Enter a strategy').click();
  await button(phone, 'Hand in this strategy').waitFor();
  await expectAccessible(phone);
  await press(button(phone, 'Hand in this strategy'));
  await sees(phone, 'Handed in');
  await sees(desk, 'Handed in');
});
