import { expect, test } from 'vitest';
import { BOT_PAUSE_MS } from '../../api/bots/bots.ts';
import { button, PHONE, sees, useBrowser } from '../support/browser.ts';
import { playToEnd, PRACTISE } from '../support/actors/practice.ts';
import { rigCards } from '../support/actors/seeds.ts';
import { useServer } from '../support/server.ts';
import { READ, START, TAKE } from '../support/actors/twenty-one.ts';
import { expectAccessible } from './access.ts';
import { press, select } from './keyboard.ts';

const server = useServer();
const browser = useBrowser(server);
const drawn = (page) => page.locator('figure svg').first().waitFor();

test('a student practises with the coach, ignores it, wins by luck and is told so', async () => {
  const page = await browser.open(await server.person('STUDENT'), '/play', { viewport: PHONE });
  await press(button(page, 'Practise: Twenty-one'));
  await press(page.getByLabel('Allow the coach'));
  await expectAccessible(page);
  rigCards(7, 6, 7, 6, 11);
  await press(button(page, 'Start the game'));

  async function move(name) {
    await press(button(page, name));
    await sees(page, 'Perfect bot to move');
    await server.clock.advance(BOT_PAUSE_MS * 2);
  }
  await move('Take a card');
  await move('Take a card');
  await sees(page, 'Chance of busting: 67%');
  expect(await page.getByRole('region', { name: 'Coach' }).innerText()).toMatch(
    /29\.7%\s+best\s+Stand\s+19\.0%/,
  );
  await expectAccessible(page);
  await move('Stand');

  await sees(page, 'Judgement 0%: 0 of 1 real decision');
  await sees(
    page,
    '1 mistake, at a cost of 11 percentage points. Obvious moves and near ties, not counted: 2.',
  );
  await press(button(page, 'Review every decision'));
  await sees(page, '“Take a card” was better: “Stand” cost 11 percentage points.');
  await drawn(page);
  await expectAccessible(page);

  await press(page.getByRole('link', { name: 'My record' }));
  await sees(page, '0 of 1 real decision');
  await expectAccessible(page);
  await press(page.getByRole('link', { name: 'Twenty-one' }));
  await sees(page, 'Sum 14; the opponent has 2 cards.');
});

test('a review of Greed for three is called an approximation, and names the bots in Russian', async () => {
  const student = await server.person('STUDENT');
  const { id } = await student.get(PRACTISE, { input: { kind: 'Greed', bots: ['CAUTIOUS', 'RECKLESS'] } });
  await playToEnd(server, student, id, ({ actions }) => actions.at(-1));
  const page = await browser.open(student, `/game/${id}#review`, { locale: 'ru' });
  await sees(page, 'эти числа приближённые');
  await select(page.getByLabel('Игрок', { exact: true }), { label: 'Азартный бот' });
  await sees(page, 'Оценивать нечего: учитывается только собственный выбор игрока, а его не было.');
});

test('a teacher hands every seat to a bot, and takes one back at the table', async () => {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  // Two aces would end the game early.
  rigCards(6, 6, 6);
  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  const page = await browser.open(teacher, '/teach');
  await press(button(page, 'Hand all my seats to a bot'));
  await button(page, 'Take my seats back').waitFor();
  await student.get(TAKE, { id });
  await server.clock.advance(BOT_PAUSE_MS * 2);
  expect((await student.get(READ, { id })).seats[1].cardCount).toBe(1);

  await student.get(TAKE, { id });
  await page.goto(`/game/${id}`);
  await sees(page, 'Perfect bot is playing for you.');
  await press(button(page, 'Take my seat back'));
  await button(page, 'Let a bot play for me').waitFor();
  await press(button(page, 'Stand'));
  await expect.poll(async () => (await student.get(READ, { id })).seats[1].standing).toBe(true);
});

test("a teacher goes from a group's record to a student's", async () => {
  const group = await server.admin.get('mutation { groupCreate(name: "7B") { id } }');
  const student = await server.person('STUDENT', { name: 'Ёлкин 李', groupIds: [group.id] });
  for (let game = 0; game < 2; game++) {
    // Two sevens make a real decision.
    rigCards(7, 6, 7, 6);
    const { id } = await student.get(PRACTISE, {
      input: { kind: 'TwentyOne', bots: ['PERFECT'], coach: true },
    });
    await playToEnd(server, student, id);
  }
  const page = await browser.open(server.admin, '/records');
  await press(page.getByRole('link', { name: '7B' }));
  const rows = page.getByRole('table', { name: 'By student' }).locator('tbody tr:visible');
  await expect
    .poll(() => rows.allInnerTexts())
    .toEqual([expect.stringMatching(/Ёлкин 李\s+100%\s+(\d+) of \1\s+2/)]);
  await expectAccessible(page);
  await press(page.getByRole('link', { name: 'Ёлкин 李' }));
  await sees(page, 'Judgement over time');
  await drawn(page);
});

test("a teacher explores each game's best strategy", async () => {
  const page = await browser.open(server.admin, '/strategy');
  const cards = () =>
    page.getByRole('row', { name: 'First: 2 cards against 2' }).getByText('Take a card').count();
  await sees(page, 'the first wins 48.4%');
  expect(await cards()).toBe(3);
  await press(page.getByLabel('A dealer’s pack'));
  await sees(page, 'the first wins 49.5%');
  expect(await cards()).toBe(4);
  await expectAccessible(page);

  await press(page.getByRole('tab', { name: 'Greed' }));
  await sees(page, 'Points at stake');
  await press(page.getByText('The figures'));
  for (const slider of await page.getByRole('slider').all()) await slider.press('Home');
  await page.getByRole('row', { name: '300 28% 54.1% 53.9%' }).waitFor();
  await drawn(page);
  await expectAccessible(page);
  await press(page.getByLabel('Playing alone'));
  await sees(page, /\d\.\d\d turns/);
});
