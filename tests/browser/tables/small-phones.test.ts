import { expect, test } from 'vitest';
import { loadDice } from '../../support/actors/dice.ts';
import { classmates, LEAVE, startGreed, THROW } from '../../support/actors/greed.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { DEAL_COURT, dealerGame, STAND, START, TAKE } from '../../support/actors/twenty-one.ts';
import { button, sees, useBrowser } from '../../support/browser.ts';
import { useServer } from '../../support/server.ts';
import { expectAccessible } from '../access.ts';

const server = useServer();
const browser = useBrowser(server);
const SMALLEST = { viewport: { width: 320, height: 568 }, locale: 'ru', hasTouch: true };
const MOVES = '[data-testid=dock] button';
const COACH = '[data-testid=coach-strip] span';

/** Runs in the page. Those of the elements that are off the screen, or under something else, at the top or foot. */
const outOfSight = (elements) =>
  elements
    .filter((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].some(
        (y) => !element.contains(document.elementFromPoint((left + right) / 2, y)),
      );
    })
    .map(({ outerHTML }) => outerHTML.slice(0, 200));

async function expectInSight(page, selector) {
  await page.locator(selector).first().waitFor();
  await expect.poll(() => page.locator(selector).evaluateAll(outOfSight), { timeout: 5000 }).toEqual([]);
}

/** The position shows without scrolling, and the buttons however far the page is scrolled. */
async function expectPlayable(page, position, ...docked) {
  await expectInSight(page, position);
  for (const top of [0, 1e5, await page.evaluate('scrollY')]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    for (const selector of [MOVES, ...docked]) await expectInSight(page, selector);
  }
}

const HANDS = '[data-testid=table] .cards, [data-testid=sum], [data-testid=status]';
const DICE = '[data-testid=dice], [data-testid=turn-points]';

test('Twenty-one with house rules, the coach, a clock and another game waiting', async () => {
  const teacher = await server.person('TEACHER', { name: 'Александра Константиновна' });
  const student = await server.person('STUDENT', { name: 'Святослав Преображенский' });
  const rules = { lowestCard: 1, highestCard: 6, openHands: true, ties: 'SECOND_WINS' };
  const { id } = await teacher.get(START, {
    input: { studentId: student.id, rules, coach: true, turnSeconds: 600 },
  });
  await teacher.get(START, { input: { studentId: student.id } });
  for (let card = 0; card < 9; card++) {
    for (const player of [student, teacher]) {
      loadDice('1');
      await player.get(TAKE, { id });
    }
  }
  const page = await browser.open(student, `/game/${id}`, SMALLEST);
  await sees(page, 'Вас ждёт другая партия');
  await expectPlayable(page, HANDS, COACH);
  await expectAccessible(page);

  await student.get(STAND, { id });
  await teacher.get(STAND, { id });
  await button(page, 'Понятно').waitFor();
  await expectPlayable(page, HANDS);
});

test('a full table of Greed, with an invitation, a run of toasts, no connection and someone who never answers', async () => {
  const people = await classmates(server, 12);
  const [host, silent, ...others] = people;
  const { id } = await startGreed(host, people, { coach: true, turnSeconds: 600 });
  loadDice('111234');
  await host.get(THROW, { id });
  await startGreed(silent, [silent, host], { rules: { freshDice: true } });
  const page = await browser.open(host, `/game/${id}`, SMALLEST);
  await sees(page, 'приглашает вас');
  await expectPlayable(page, DICE, COACH);
  for (const player of others) await player.get(LEAVE, { id });
  await page.getByTestId('toast').nth(1).waitFor();
  await expectPlayable(page, MOVES, COACH);

  await button(page, 'Записать').click();
  await button(page, 'Продолжить без этого игрока').waitFor();
  await expectPlayable(page, MOVES);
  const invited = await browser.open(silent, `/game/${id}`, SMALLEST);
  await button(invited, 'Отказаться').waitFor();
  await expectPlayable(invited, DICE);

  await page.context().setOffline(true);
  await page.locator('[role=status] > p').first().waitFor();
  await expectPlayable(page, MOVES);
});

test.for([
  ['TWENTY_ONE_AGAINST_TEACHER', HANDS],
  ['GREED_TABLES', '[data-testid=turn-points], [data-testid=status]'],
])('a lesson of %s, playing, paused and at the result', async ([format, position]) => {
  const lesson = await newLesson(server);
  const guest = await lesson.guest('Мария');
  await lesson.start(format, { coach: true, turnSeconds: 600, gamesEach: 2 });
  const page = await browser.open(guest, `/lesson/${lesson.id}`, SMALLEST);
  await expectPlayable(page, position, '[data-testid=coach-strip]');
  await lesson.do('roundPause');
  await sees(page, 'Пауза');
  await expectPlayable(page, position);
  await lesson.do('roundResume');
  await guest.get(LEAVE, { id: (await lesson.round()).games[0].id });
  await page.getByTestId('coach-strip').waitFor({ state: 'detached' });
  await expectPlayable(page, '[data-testid=status]');
});

test("the dealer's pad fits, and the process diagram has no small print", async () => {
  const { student, teacher, dealer, id } = await dealerGame(server);
  await dealer.get(DEAL_COURT, { id, court: 'QUEEN', version: (await student.get(TAKE, { id })).version });
  await teacher.get(TAKE, { id });
  const pad = await browser.open(dealer, '/deal', SMALLEST);
  await expectInSight(
    pad,
    'main h2:has-text("Карту ждёт"), main [role=group] button, main button:has-text("Выберите")',
  );

  const page = await browser.open(student, `/game/${id}`, SMALLEST);
  await expectPlayable(page, HANDS);
  await button(page, 'Схема процесса').click();
  await page.locator('[aria-current=step]').waitFor();
  const texts = page.getByRole('region', { name: 'Схема процесса' }).locator('li, li *');
  const sizes = await texts.evaluateAll((all) =>
    all.map((text) => parseFloat(getComputedStyle(text).fontSize)),
  );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
  await expectAccessible(page);
});

test("Greed's chart can be read when one player is far ahead", async () => {
  const page = await browser.open(await server.person('TEACHER'), '/strategy', SMALLEST);
  await page.getByRole('tab', { name: 'Жадность' }).click();
  const tops = await page
    .locator('header nav a')
    .evaluateAll((links) => links.map(({ offsetTop }) => offsetTop));
  expect(new Set(tops).size, 'rows of navigation').toBe(1);
  const ticks = () => page.locator('[aria-label="y-axis tick label"] text').allTextContents();
  for (const [own, opponent] of [
    ['Home', 'End'],
    ['End', 'Home'],
  ]) {
    await page.getByRole('slider').first().press(own);
    if (own === 'End')
      for (let step = 0; step < 6; step++) await page.getByRole('slider').first().press('ArrowLeft');
    await page.getByRole('slider').last().press(opponent);
    await expect.poll(async () => (await ticks())[0]).toMatch(own === 'Home' ? /^[0-4](?!\d)/ : /^9\d/);
    const labels = await ticks();
    expect(labels.length).toBeGreaterThan(2);
    expect([...new Set(labels)]).toEqual(labels);
    expect(await page.locator('tbody tr').first().locator('td:visible').count()).toBeLessThan(20);
  }
});
