import { expect, test } from 'vitest';
import { newLesson } from '../support/actors/lessons.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible } from './access.ts';

const server = useServer();
const browser = useBrowser(server);

const AGAINST_TEACHER = 'TWENTY_ONE_AGAINST_TEACHER';

test('a phone says that a bot has the seat or that its owner was removed, and goes on when that is over', async () => {
  const lesson = await newLesson(server);
  const guest = await lesson.guest('Ann');
  const phone = await browser.open(guest, `/lesson/${lesson.id}`, { viewport: PHONE });
  await lesson.start(AGAINST_TEACHER);
  await lesson.do('participantSetStandIn', { userId: guest.id, on: true });
  await phone.reload();
  await sees(phone, 'A bot is playing for you');
  await phone.getByTestId('status').waitFor();
  await expectAccessible(phone);
  expect(await button(phone, 'Take my seat back').count()).toBe(0);
  await button(phone, 'I am back').click();
  await expect.poll(() => lesson.read('standInCount')).toEqual({ standInCount: 0 });
  await lesson.do('roundEnd');

  await lesson.do('participantRemove', { userId: guest.id });
  await sees(phone, 'The teacher has removed you');
  await phone.goto(`/join/${lesson.code}`);
  await sees(phone, 'The teacher has removed you');
  await lesson.do('participantReadmit', { userId: guest.id });
  await phone.getByRole('banner').getByText('Ann').waitFor();
});

test('a teacher rehearses a lesson, plays it as a student beside the monitor, and goes on to the real one', async () => {
  const lesson = await newLesson(server);
  const desk = await browser.open(lesson.teacher, `/lessons/${lesson.id}`);
  await button(desk, 'Fill it with simulated students').click();
  await inDialog(desk, 'Rehearse').click();
  const opening = desk.waitForEvent('popup');
  await button(desk, 'Try it as a student').click();
  const phone = await opening;
  await sees(phone, 'You are in, Test student');
  await desk.reload();
  await button(desk, 'End the rehearsal').click();
  await inDialog(desk, 'End the rehearsal').click();
  await sees(desk, 'Nobody has joined yet');
  await sees(phone, 'The test student has left');
});

test('crediting a guest to someone present asks first, and the queue and the filters survive what a teacher does', async () => {
  const lesson = await newLesson(server);
  await lesson.student({ name: 'Vera Present' });
  const guest = await lesson.guest('Ann');
  const desk = await browser.open(lesson.teacher, `/lessons/${lesson.id}`);
  await button(desk, /^Not connected/).click();
  await desk.waitForURL(/show=AWAY/);
  await desk.reload();
  expect(await button(desk, /^Not connected/).getAttribute('aria-pressed')).toBe('true');

  await button(desk, /^Ann/).click();
  await desk.getByLabel('Credit a student on the roster').first().pressSequentially('Vera');
  await desk.getByRole('option', { name: 'Vera Present' }).click();
  await sees(desk, 'Vera Present is already in this lesson');
  await inDialog(desk, 'It is the same person').click();
  await sees(desk, 'Credited to Vera Present');
  await desk.keyboard.press('Escape');

  const { games } = await lesson.start(AGAINST_TEACHER);
  const { id } = games.nodes.find(({ players }) => players[0].id === guest.id);
  await guest.get(`mutation { twentyOneStand(gameId: "${id}") { id } }`);
  await button(desk, 'Show my cards').click();
  await desk.getByTestId('sum').waitFor();
  await button(desk, 'Pause').click();
  await sees(desk, 'The next game that needs your move');
  await button(desk, 'Resume').click();
  await desk.getByTestId('sum').waitFor();
  await desk.keyboard.press('t');
  await sees(desk, /you have \d+/);

  await lesson.do('roundEnd');
  await button(desk, 'Draws').click();
  await desk.waitForURL(/topic=/);
  await desk.getByRole('link', { name: 'Projector' }).click();
  await desk.waitForURL(/projector/);
  await desk.goBack();
  await desk.getByRole('heading', { name: 'The class' }).waitFor();
  expect(await button(desk, 'Draws').getAttribute('aria-pressed')).toBe('true');
});

test('the strategy page keeps its game, rules and position over a reload', async () => {
  const page = await browser.open(await server.person('TEACHER'), '/strategy');
  await page.getByRole('tab', { name: 'Greed' }).click();
  await page.getByText('Short game').click();
  await page.getByLabel('Playing alone').check();
  await page.waitForURL(/alone=1/);
  await page.reload();
  expect(await page.getByLabel('Playing alone').isChecked()).toBe(true);
  expect(await page.getByRole('radio', { name: 'Short game' }).isChecked()).toBe(true);
});
