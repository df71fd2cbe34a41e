import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newCourse } from '../../support/actors/courses.ts';
import { readCsv } from '../../support/actors/debrief.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { runPlan } from '../../support/actors/plans.ts';
import { takeUpTo, tournamentOf } from '../../support/actors/tournaments.ts';
import { button, inDialog, NARROWEST, PHONE, sees, useBrowser } from '../../support/browser.ts';
import { useServer } from '../../support/server.ts';
import { line } from '../../support/strategies.js';
import { expectAccessible, expectFits } from '../access.ts';
import { press } from '../keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const PROJECTOR = { width: 1280, height: 720 };
const WORDY = line({
  sum: [0, 13],
  cards: [0, 2],
  opponentCards: [0, 2],
  opponentStanding: [0, 0],
  seat: [1, 1],
});

async function reveal(screen, text) {
  await screen.keyboard.press('PageDown');
  await sees(screen, text);
  expect
    .soft(await screen.evaluate(() => document.documentElement.scrollHeight), text)
    .toBe(PROJECTOR.height);
}

test('a lesson’s tournament goes from the desk to a phone, is revealed on the projector, and is run again by a plan', async () => {
  const lesson = await newLesson(server);
  await lesson.do('lessonRehearse', { count: 119 });
  const phone = await browser.open(await lesson.guest('Ёлкин'), `/lesson/${lesson.id}`, { viewport: PHONE });
  const screen = await browser.open(lesson.teacher, `/lessons/${lesson.id}`, { viewport: PROJECTOR });
  await button(screen, 'New tournament').click();
  await inDialog(screen, 'Open the tournament').click();
  await sees(screen, '119 entries');
  await screen.getByRole('link', { name: 'Projector' }).click();

  await sees(screen, 'Still to enter: 1');
  await button(phone, 'Enter this strategy').click();
  await sees(phone, 'This strategy is entered.');
  await button(phone, 'Start from…').click();
  await inDialog(phone, 'Hard to predict').click();
  await sees(screen, '120 entries');
  await press(button(screen, 'Close and score'));
  await press(inDialog(screen, 'Close and score'));
  await sees(screen, '7,140 matches');
  expect(await screen.locator('main').textContent()).not.toContain('%');
  while ((await screen.locator('main li', { hasText: '?' }).count()) > 0)
    await screen.keyboard.press('PageDown');
  await reveal(screen, 'The winning strategy');
  await reveal(screen, 'Who beats whom in the top ten');
  await expectAccessible(screen);
  await reveal(screen, '109–120');
  await reveal(screen, /Best play would have taken place \d+ of 121/);

  await button(phone, 'Show my result').click();
  await sees(phone, /Place \d+ of 120/);
  await sees(phone, 'Your costliest line is the last');
  await sees(phone, 'And best play?');
  await expectAccessible(phone);

  const plan = await runPlan(lesson, [
    { kind: 'tournament', settings: { title: 'Cup', game: 'TwentyOne', again: true } },
  ]);
  await plan.press();
  // They missed the first run's close.
  await sees(phone, 'These changes are not entered yet');
  await button(phone, 'Start from…').click();
  await inDialog(phone, 'My entry').click();
  await sees(phone, 'Your strategy from the last run stands');
  await button(phone, 'Undo').click();
  await button(phone, 'Replace my entry').click();
  await sees(screen, 'New or revised: 120');
  await plan.press();
  await sees(screen, '7,140 matches');
  await plan.press('TURN_PAGE', { to: 99 });
  await sees(screen, 'Since the last run');
  await button(phone, 'Show my result').click();
  await sees(phone, /Last run: place \d+/);
});

test('a course’s tournament is found on the home page, names nobody as worst unless asked, and is exported', async () => {
  const course = await newCourse(server);
  const [ann, bob, worst] = [
    await course.student({ name: 'Ann' }),
    await course.student({ name: 'Bob' }),
    await course.student({ name: '<b>Zed</b>' }),
  ];
  const screen = await browser.open(course.owner, '/tournaments', { viewport: PROJECTOR });
  await button(screen, 'Open the tournament').click();
  await sees(screen, '0 entries');
  const tournament = tournamentOf(course.owner, screen.url().split('/').at(-1));
  await tournament.enter(bob, [...takeUpTo(13), ...Array(6).fill(WORDY)]);
  await tournament.enter(worst, takeUpTo(20));

  const phone = await browser.open(ann, '/play', { viewport: NARROWEST, locale: 'ru' });
  await phone.locator(`a[href="/tournaments/${tournament.id}"]`).click();
  await button(phone, 'Отправить на турнир').click();
  await sees(screen, '3 entries');
  await expectFits(phone);
  await tournament.close();
  await sees(phone, 'Место 2 из 3');
  await phone.goto('/play');
  await phone.getByRole('link', { name: 'Все турниры' }).waitFor();
  await expectFits(phone);
  await phone.getByRole('link', { name: 'Результаты' }).click();
  await sees(phone, /выигрывает \d\d,\d\d\s%/);
  await sees(phone, 'Лидеры');
  await expectFits(phone);
  expect(await phone.locator('main').textContent()).not.toContain('Zed');

  await press(button(screen, 'Strategy: <b>Zed</b>'));
  await sees(screen, 'The marked line');
  await screen.keyboard.press('Escape');
  await expectAccessible(screen);
  const saved = screen.waitForEvent('download');
  await press(button(screen, 'Export'));
  const rows = readCsv(readFileSync(await (await saved).path(), 'utf8'));
  expect(rows.map(({ name }) => name)).toEqual(['Bob', 'Ann', '<b>Zed</b>']);

  await press(screen.getByRole('link', { name: 'Projector' }));
  await sees(screen, '3 matches');
  for (const text of ['Ann', 'Bob', 'and 4 more lines', 'Who beats whom']) await reveal(screen, text);
  expect(await screen.locator('main').textContent()).not.toContain('Zed');
  await screen.reload();
  await press(screen.getByLabel('Name the lower half too'));
  await sees(screen, '<b>Zed</b>');
});
