import { expect, test } from 'vitest';
import { BOT_PAUSE_MS } from '../../../api/bots/bots.ts';
import { rigCards } from '../../support/actors/seeds.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../../support/browser.ts';
import { useServer } from '../../support/server.ts';
import { expectAccessible, hears, speak } from '../access.ts';
import { expectFocusOn, press } from '../keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const AGAINST_CAUTIOUS = `query ($strategy: [StrategyLineInput!]!) {
  strategyCheck(game: { twentyOne: {} }, strategy: $strategy) { againstCautious } }`;

test('a student writes a strategy on a phone, is shown what it does, and watches it play', async () => {
  const student = await server.person('STUDENT');
  const page = await browser.open(student, '/play', { viewport: PHONE });
  const choose = (scope, label, option) =>
    scope.getByLabel(label, { exact: true }).selectOption({ label: option });
  await page.getByRole('link', { name: 'Write a strategy' }).first().click();
  await button(page, /Take a card when my sum is at most 12\./).click();
  await choose(page, 'Value', '14');
  await inDialog(page, 'Save').click();

  await button(page, 'Add a line').click();
  await page.getByLabel('Mix the two').check();
  await choose(page, 'How often', '3 times in 10');
  await choose(page, 'Comparison', 'from … to …');
  await choose(page, 'From', '13');
  await choose(page, 'To', '14');
  await inDialog(page, 'Add a condition').click();
  await choose(page, 'And when', 'Opponent has stood?');
  const mixed = 'Take a card 3 times in 10 when my sum is from 13 to 14 and my opponent has stood.';
  await sees(page, mixed);
  await expectAccessible(page);
  await inDialog(page, 'Save').click();
  await sees(page, 'Never applies: a line above always fits first.');

  await press(button(page, 'Move line 2 up'));
  await hears(page, 'It is now line 1.');
  await expectFocusOn(button(page, 'Move line 1 up'));
  await sees(page, 'Depends on other facts');
  await choose(page, 'Opponent has stood?', 'My opponent has stood');
  await page.getByRole('cell', { name: 'Take a card 3 times in 10. Line 1' }).first().waitFor();
  await expectAccessible(page);

  for (const [locale, sentence] of [
    ['ru', 'Брать карту 3 раза из 10, если моя сумма от 13 до 14 и соперник остановился.'],
    ['zh', '如果我的点数为 13 至 14，且对手已停牌，就每 10 次中有 3 次要牌。'],
    ['en', mixed],
  ]) {
    await speak(page, locale);
    await sees(page, sentence);
  }

  await button(page, 'Start from…').click();
  await inDialog(page, 'Hard to predict').click();
  await button(page, 'Undo').click();
  await page.reload();
  await sees(page, mixed);
  const when = [
    { fact: 'sum', min: 13, max: 14 },
    { fact: 'opponentStanding', min: 1 },
  ];
  const strategy = [
    { when, chance: 0.3 },
    { when: [{ fact: 'sum', max: 14 }], chance: 1 },
  ];
  await sees(
    page,
    `${(100 * (await student.get(AGAINST_CAUTIOUS, { strategy })).againstCautious).toFixed(2)}%`,
  );

  await button(page, 'Watch it play').click();
  rigCards(10, 6, 10, 6);
  await inDialog(page, 'Start the game').click();
  await sees(page, 'Your strategy moves');
  await sees(page, mixed);
  await expect
    .poll(
      async () => {
        await server.clock.advance(BOT_PAUSE_MS);
        return page.getByTestId('status').innerText();
      },
      { timeout: 20_000 },
    )
    .toBe('Your strategy won');
  await page.getByRole('link', { name: 'Back to the strategy' }).click();

  await page.getByRole('tab', { name: 'Greed' }).click();
  await sees(page, 'Throw again when I have at most 400 points at stake.');
  await button(page, 'Play against it').click();
  await inDialog(page, 'Start the game').click();
  await sees(page, 'Written strategy');
});
