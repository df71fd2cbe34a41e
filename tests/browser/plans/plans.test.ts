import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call } from '../../support/actors/courses.ts';
import { JOIN } from '../../support/actors/lessons.ts';
import { choice, newPlan, note } from '../../support/actors/plans.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../../support/browser.ts';
import { useServer } from '../../support/server.ts';
import { expectAccessible, hears } from '../access.ts';
import { expectFocusOn, press } from '../keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const SECRET = 'The answer is heads';
/** Longer than a double press, and than the guard on ending a round. */
const BETWEEN_PRESSES_MS = 750;

const link = (page, name) => page.getByRole('link', { name, exact: true });

async function writePlan(page) {
  const add = (kind) => button(page.getByRole('group', { name: 'Add a step' }), kind).click();
  await link(page, 'New plan').click();
  await page.getByLabel('Title').fill('Coins');
  await add('Question');
  await page.getByRole('textbox', { name: 'Question' }).fill('Heads or tails?');
  await page.getByLabel('Choice A', { exact: true }).fill('Heads');
  await page.getByLabel('Choice B', { exact: true }).fill('Tails');
  await page.getByLabel('Your notes').fill(SECRET);
  await add('Note for the room');
  await add('Round');
  await button(page, 'Move step 2 up').focus();
  await page.keyboard.press('Enter');
  await hears(page, 'Now step 1 of 3.');
  await expectFocusOn(button(page, 'Move step 1 up'));
  await expectAccessible(page);
  await add('Debrief');
  for (const topic of ['Choices', 'Mistakes']) await page.getByLabel(topic, { exact: true }).check();

  await button(page, 'Save').click();
  await sees(page, 'Step 1: A required field is empty.');
  await page.getByLabel('Heading').fill('<b>Welcome</b>');
  await button(page, 'Save').click();
  await sees(page, SECRET);
}

/** Keeps all that the server tells a page. */
const recordInto = (received) => (page) => {
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload)));
  page.on('response', async (response) => {
    if (response.url().endsWith('/graphql')) received.push(await response.text().catch(() => ''));
  });
};

test('a teacher writes a plan, passes it on as a file, and runs it with one key on two devices', async () => {
  const teacher = await server.person('TEACHER');
  const desk = await browser.open(teacher, '/plans');
  await sees(desk, 'When to stop');
  await writePlan(desk);
  const [download] = await Promise.all([desk.waitForEvent('download'), press(button(desk, 'Download'))]);
  const file = readFileSync(await download.path());
  await link(desk, 'Plans').click();
  const open = (buffer) =>
    desk.locator('[type=file]').setInputFiles({ name: 'Coins.json', mimeType: 'application/json', buffer });
  await open(file.subarray(0, 200));
  await sees(desk, 'The file is cut short.');
  await open(file);
  await link(desk, 'Teach it').click();
  await desk.getByPlaceholder('Coins').waitFor();
  await button(desk, 'Open the lesson').click();
  await button(desk, 'Begin the plan').waitFor();

  const { id, code } = await call(teacher, 'Query.currentLesson', {}, '{ id code }');
  const { token } = await server.client().get(JOIN, { code, name: 'Ann' });
  const received = [];
  const before = recordInto(received);
  const phone = await browser.open({ token }, `/lesson/${id}`, { viewport: PHONE, before });
  const screen = await browser.open(teacher, `/projector/${id}`, { before });
  async function key(name, times = 1) {
    await screen.waitForTimeout(BETWEEN_PRESSES_MS);
    for (let count = 0; count < times; count++) await screen.keyboard.press(name);
  }
  await button(screen, 'Begin the plan').waitFor();
  await key('PageDown', 2);
  await screen.getByRole('heading', { name: '<b>Welcome</b>' }).waitFor();
  await key('Space');
  await sees(phone, 'Heads or tails?');
  await sees(desk, SECRET);
  await expectAccessible(desk);
  await button(screen, 'Show the answers').waitFor();
  await key('ArrowRight');
  await button(screen, 'Next: Round').waitFor();
  await key('PageDown');
  await button(screen, 'Start the round').waitFor();
  await expectAccessible(screen);
  await key('PageDown');
  await sees(screen, 'Round 1');
  await button(screen.getByRole('group', { name: 'The plan’s controls' }), 'End the round').waitFor();
  expect(await button(screen, 'End the round').count()).toBe(1);
  await button(phone, 'Stand').click();
  await sees(phone, 'Stood');

  await key('PageDown', 2);
  await button(screen, 'End the round? Press again').waitFor();
  expect(await call(teacher, 'Query.lesson', { id }, '{ latestRound { state } }')).toEqual({
    latestRound: { state: 'RUNNING' },
  });
  await key('PageDown');
  await button(screen, 'Next: Debrief').waitFor();
  await key('PageDown');
  const showing = (page, name) => page.getByRole('button', { name, pressed: true }).waitFor();
  await showing(screen, 'Choices');
  await key('PageDown');
  await showing(desk, 'Mistakes');
  await screen.reload();
  await showing(screen, 'Mistakes');
  await button(desk, 'Go back').click();
  await showing(screen, 'Choices');

  expect(received.join()).toContain('Heads or tails?');
  expect(received.join()).not.toContain(SECRET);
});

test('a teacher drags a step, is asked before losing that, rehearses, and keeps what was rehearsed', async () => {
  const teacher = await server.person('TEACHER');
  const { id } = await newPlan(teacher, [note('Hello'), note('Goodbye'), choice()]);
  const page = await browser.open(teacher, `/plans/${id}/edit`, { viewport: { width: 1280, height: 1000 } });
  await button(page, /Which\?/).dragTo(button(page, /Hello/));
  await link(page, 'Cancel').click();
  await inDialog(page, 'Cancel').click();
  await button(page, 'Save').click();

  await button(page, 'Rehearse').click();
  await button(page, 'Begin the plan').click();
  await sees(page, '24 of 24 answered');
  await button(page, 'Save as a plan').click();
  await sees(page, '1 step');
  await page.getByRole('heading', { name: 'Odds', level: 1 }).waitFor();
  await sees(page, 'Which?');
});
