import { expect, test } from 'vitest';
import { BOT_PAUSE_MS } from '../../api/bots/bots.ts';
import { act } from '../support/actors/practice.ts';
import { loadDice, withDraws } from '../support/actors/dice.ts';
import { START } from '../support/actors/twenty-one.ts';
import { button, inDialog, NARROWEST, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible, expectFits } from './access.ts';
import { pick, press, select, type } from './keyboard.ts';
import { handOf, marks } from './table.ts';

const server = useServer();
const browser = useBrowser(server);
const SMALLEST = { ...NARROWEST, height: 568 };
const choose = (page, name) => press(page.getByRole('radio', { name, exact: true }));

test('a teacher sees what a change does and is stopped at bad values, and the student cannot miss it', async () => {
  const student = await server.person('STUDENT', { name: 'Tom' });
  const phone = await browser.open(student, '/play', { viewport: PHONE });
  const desk = await browser.open(await server.person('TEACHER', { name: 'Ada' }), '/teach');
  await pick(desk, 'Student', 'Tom');
  await choose(desk, 'Small cards');
  await sees(desk, /First wins\s+48\.2%\s+standard: 48\.4%/);
  await sees(desk, 'Best play mixes');
  await expectAccessible(desk);
  await press(desk.getByRole('radio', { name: 'A dealer' }));
  await sees(desk, 'A real pack has only the standard cards.');
  await press(desk.getByRole('radio', { name: 'Random' }));

  await choose(desk, 'Custom');
  await type(desk.getByLabel('Limit', { exact: true }), '32');
  await sees(desk, 'Enter a whole number from 10 to 31.');
  await press(button(desk, 'Start the game'));
  await expectAccessible(desk);
  expect(await student.get('{ myTasks { id } }')).toEqual([]);
  await type(desk.getByLabel('Limit', { exact: true }), '10');
  await type(desk.getByLabel('Highest card'), '11');
  await sees(desk, 'It cannot be above the limit, 10.');
  await type(desk.getByLabel('Highest card'), '5');
  await press(desk.getByLabel('Everyone sees both hands'));
  await select(desk.getByLabel('When sums are equal'), { label: 'The second player wins' });
  await press(button(desk, 'Start the game'));

  const changes = ['Limit 10', 'Cards 1 to 5', 'Open hands', 'Second wins ties'];
  await press(button(phone, 'Take a card'));
  await marks(phone, changes);
  await expect.poll(() => handOf(desk, 'Tom').getByTestId('sum').innerText()).toMatch(/^[1-5]$/);
  await press(button(desk, 'Process diagram'));
  await sees(desk, 'Over 10?');
  expect(await desk.getByText('Equal sums?').count()).toBe(0);
  await expectAccessible(desk);
  await press(button(phone, 'The rules of Twenty-one'));
  await sees(phone, 'A card adds 1 to 5 points.');
  await sees(phone, 'With equal sums, whoever moved second wins.');
  await expectAccessible(phone);
  await press(inDialog(phone, 'Close'));

  await press(button(desk, 'Stand'));
  await press(button(phone, 'Take a card'));
  await press(button(phone, 'Stand'));
  await sees(phone, 'You won');
  await press(button(phone, 'Check the draws'));
  await sees(phone, 'Every draw follows from the seed: 2 checked.');
  await press(inDialog(phone, 'Close'));
  await press(button(phone, 'Got it'));
  await sees(phone, 'Your finished games');
  await marks(phone, changes);
  await expectAccessible(phone);
});

test('the longest hands leave the moves on the smallest phone, and a tie goes where the rules say', async () => {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  const start = (rules) => teacher.get(START, { input: { studentId: student.id, rules } });
  const { id } = await start({ limit: 31, lowestCard: 1, highestCard: 2 });
  for (let card = 0; card < 15; card++)
    for (const player of [student, teacher]) await act(player, id, 'TAKE_CARD');
  const phone = await browser.open(student, `/game/${id}`, { viewport: SMALLEST });
  await sees(phone, '15 cards');
  const { y, height } = await button(phone, 'Stand').boundingBox();
  expect(y + height).toBeLessThanOrEqual(SMALLEST.height);
  const edges = await phone
    .locator('.card svg')
    .evaluateAll((cards) =>
      cards.map((card) => card.getBoundingClientRect()).flatMap(({ left, right }) => [left, right]),
    );
  expect(edges).toHaveLength(60);
  expect(edges.filter((edge) => edge < 0 || edge > NARROWEST.width)).toEqual([]);
  await expectAccessible(phone);

  const tied = await start({ ties: 'SECOND_WINS' });
  for (const player of [student, teacher]) await act(player, tied.id, 'STAND');
  await phone.goto(`/game/${tied.id}`);
  await sees(phone, 'Both have 0, and a tie goes to the second player.');
  await press(button(phone, 'Moves and replay'));
  await press(button(phone, 'Last step'));
  await sees(phone, 'Step 3 of 3');
  await sees(phone, 'a tie goes to the second player');
});

test('an invitation to Greed names its rules, and the table follows them', async () => {
  const group = await server.admin.get('mutation { groupCreate(name: "7C") { id } }');
  const classmate = (name) => server.person('STUDENT', { name, groupIds: [group.id] });
  const [host, guest] = [await classmate('Host'), await classmate('Invited')];
  const page = await browser.open(host, '/play', { viewport: PHONE });
  await press(button(page, 'New game: Greed'));
  await pick(page, 'Add a player', 'Invited');
  await choose(page, 'Fresh dice');
  await choose(page, 'Custom');
  await type(page.getByLabel('Goal'), '9975');
  await sees(page, 'from 1000 to 10000, in steps of 50');
  await type(page.getByLabel('Goal'), '10000');
  await type(page.getByLabel('Points to enter'), '500');
  await expectAccessible(page);
  loadDice('111555');
  await press(button(page, 'Start the game'));

  await sees(page, 'It takes 500 in one throw to enter.');
  await sees(page, 'The way to 10000');
  await press(button(page, 'Throw 6 dice'));
  await sees(page, 'Bank, or risk it on fresh dice.');
  await expectAccessible(page);
  await press(button(page, 'The rules of Greed'));
  await sees(page, 'The first to reach 10000');
  await sees(page, 'you may throw them all again');

  const other = await browser.open(guest, '/play', { viewport: PHONE });
  await sees(other, 'Host invites you to Greed.');
  await marks(other, ['Goal 10000', '500 to enter', 'Fresh dice']);
  await expectFits(other);
});

test('the strategy chart, the coach and the review say how often best play mixes, and records keep rules apart', async () => {
  const chart = await browser.open(server.admin, '/strategy');
  await choose(chart, 'Small cards');
  await sees(chart, 'the first wins 48.2%');
  await press(chart.getByLabel('Only where it mixes'));
  await sees(chart, /Best play takes a card \d+ times? in 100? here/);
  await expectAccessible(chart);
  await choose(chart, 'Open hands');
  await sees(chart, 'the first wins 49.7%');
  await sees(chart, /First: opponent has \d+/);
  await expectFits(chart);

  const student = await server.person('STUDENT');
  const phone = await browser.open(student, '/play', { viewport: PHONE });
  await press(button(phone, 'Practise: Twenty-one'));
  await press(phone.getByRole('radio', { name: 'Cautious bot' }));
  await select(phone.getByLabel('You move'), { label: 'Last' });
  await choose(phone, 'Small cards');
  await press(phone.getByLabel('Allow the coach'));
  await press(button(phone, 'Start the game'));
  await phone.waitForURL(/\/game\//);
  const id = phone.url().split('/').at(-1);
  // The cautious bot draws 5 and 6, and stands. The student draws 5 and 5, where best play mixes.
  await withDraws([4, 4, 5, 4], async () => {
    for (const _ of [1, 2]) {
      await server.clock.advance(BOT_PAUSE_MS);
      await act(student, id, 'TAKE_CARD');
    }
    await server.clock.advance(BOT_PAUSE_MS);
  });
  await sees(phone, 'Best play takes a card 3 times in 10 here');
  await expectAccessible(phone);
  await press(button(phone, 'Stand'));
  await press(button(phone, 'Review every decision'));
  await sees(phone, 'Neither move is a mistake.');

  await press(phone.getByRole('link', { name: 'My record' }));
  await sees(phone, 'Games with house rules are counted apart.');
  await sees(phone, 'No ended games yet');
  await select(phone.getByLabel('Game', { exact: true }), { label: 'Twenty-one · Limit 12 · Cards 1 to 6' });
  await sees(phone, 'played: 1, lost: 1');
  await expectAccessible(phone);
});
