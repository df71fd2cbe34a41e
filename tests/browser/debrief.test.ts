import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, PHONE, sees, useBrowser } from '../support/browser.ts';
import { DEBRIEF, readCsv } from '../support/actors/debrief.ts';
import { newLesson } from '../support/actors/lessons.ts';
import { readQr } from '../support/qr.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible, expectFits } from './access.ts';
import { press, select, type } from './keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const AWKWARD = '<img src=x onerror=alert(1)>';
const charts = (page) => page.locator('main figure svg');

test('a class goes from the QR on the projector to the debrief, and the teacher takes the results home', async () => {
  const lesson = await newLesson(server);
  const screen = await browser.open(lesson.teacher, `/projector/${lesson.id}`);
  const address = await readQr(screen.getByRole('img', { name: 'QR code for joining' }));

  const phones = [];
  for (const name of [AWKWARD, 'Ёлкин 李']) {
    const phone = await browser.open(null, address, { viewport: PHONE });
    await type(phone.getByLabel('Your name'), name);
    await press(button(phone, 'Join'));
    await sees(screen, name);
    phones.push(phone);
  }
  await press(button(screen, 'New round'));
  await press(screen.getByRole('radio', { name: 'against the teacher' }));
  await select(screen.getByLabel('Your moves'), { label: 'A bot makes them' });
  await press(button(screen, 'Start round 1'));

  // Standing on nothing is a sure loss, and the same mistake twice.
  for (const phone of phones) {
    await press(button(phone, 'Stand'));
    await sees(phone, 'Stood');
  }
  await lesson.playOut([]);
  await sees(screen, 'Round 1 has ended');
  await press(screen.getByLabel('Debrief'));
  await sees(screen, 'Judgement 0%: 0 of 2 real decisions');
  await charts(screen).waitFor();
  await expectAccessible(screen);
  await screen.keyboard.press('PageDown');
  await sees(screen, 'Stood on 0');
  await sees(screen, '2 times, by 2 students');
  await expectFits(screen);
  await screen.keyboard.press('ArrowRight');
  await charts(screen).getByText('Teacher').waitFor();
  await expectFits(screen);

  await press(button(screen, 'Luck and skill'));
  await expect
    .poll(() => charts(screen).locator('title').allTextContents(), { timeout: 20_000 })
    .toContain(AWKWARD);
  await expectFits(screen);
  await press(screen.getByLabel('Names'));
  await expect.poll(() => screen.locator('main').textContent()).not.toMatch(/onerror|Ёлкин/);
  await press(screen.getByLabel('Debrief'));
  await sees(screen, 'Round 1 has ended');

  await sees(phones[0], 'Your costliest mistake');
  await sees(phones[0], 'Sum 0;');
  await expectAccessible(phones[0]);

  await press(screen.getByRole('link', { name: 'Monitor' }));
  await press(button(screen, 'Export'));
  const saved = screen.waitForEvent('download');
  await press(screen.getByRole('menuitem', { name: 'Students' }));
  expect(readCsv(readFileSync(await (await saved).path(), 'utf8'))).toMatchObject([
    { name: AWKWARD, games: '1', wins: '0', decision_quality: '0' },
    { name: 'Ёлкин 李', games: '1', wins: '0', decision_quality: '0' },
  ]);
});

test('two rounds of a rehearsal stand side by side, with their figures as tables', async () => {
  const lesson = await newLesson(server);
  await lesson.do('lessonRehearse', { count: 4 });
  const wins = [];
  for (const gamesEach of [1, 2]) {
    await lesson.start('TWENTY_ONE_IN_PAIRS', { gamesEach });
    const { id: roundId } = await lesson.playOut([]);
    wins.push(`${(await lesson.teacher.get(DEBRIEF, { roundId })).seats[0].wins.observed}`);
  }

  const desk = await browser.open(lesson.teacher, `/lessons/${lesson.id}`);
  await select(desk.getByLabel('Compare with'), { label: 'Beside: Round 1' });
  await press(button(desk, 'Seats'));
  await charts(desk).nth(1).waitFor();
  for (const [place, expected] of wins.entries()) {
    await press(desk.getByText('The figures').nth(place));
    const table = desk.getByRole('table', { name: 'The figures' }).nth(place);
    expect(await table.getByRole('cell').first().textContent()).toBe(expected);
  }
  await expectAccessible(desk);
  await desk.reload();
  await charts(desk).nth(1).waitFor();
  expect(await button(desk, 'Seats').getAttribute('aria-pressed')).toBe('true');

  const screen = await browser.open(lesson.teacher, `/projector/${lesson.id}`);
  await screen.getByLabel('Debrief').check();
  await button(screen, 'Draws').click();
  await screen.waitForURL(/topic=/);
  await screen.reload();
  expect(await button(screen, 'Draws').getAttribute('aria-pressed')).toBe('true');
  await screen.getByLabel('Debrief').uncheck();
  await screen.waitForURL((url) => !url.searchParams.has('show'));
  await screen.reload();
  await sees(screen, 'Round 2 has ended');
  expect(await screen.getByLabel('Debrief').isChecked()).toBe(false);
});
