import { expect, test } from 'vitest';
import { button, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible, expectFits, hears } from './access.ts';
import { expectFocusOn, pick, press, select, type } from './keyboard.ts';
import { shows } from './table.ts';

const server = useServer();
const browser = useBrowser(server);

const GAME = `id version status turn { name } winner { name } ... on GreedGame {
  turnPoints seats { player { name } total } lastThrow { dice counted combinations { positions } } lastTurn { ending player { name } } }`;
const READ = `query ($id: ID!) { game(id: $id) { ${GAME} } }`;
const THROW = `mutation ($id: ID!) { greedThrow(gameId: $id) { ${GAME} } }`;
const BANK = `mutation ($id: ID!) { greedBank(gameId: $id) { ${GAME} } }`;

const scoreboard = (page, name = 'The way to 3000') =>
  page.getByRole('region', { name }).getByRole('listitem');
const reaches = (page, { version }) => page.locator(`[data-version="${version}"]`).waitFor();

async function gameIdOf(page) {
  await page.waitForURL('/game/*');
  return page.url().split('/').at(-1);
}

test('three people pass one phone round: one leaves, the others play to the standings and start again', async () => {
  const owner = await server.person('STUDENT');
  const page = await browser.open(owner, '/', { viewport: PHONE });
  await press(button(page, 'New game: Greed'));
  await press(page.getByRole('radio', { name: 'One device' }));
  await type(page.getByRole('textbox'), 'Ann\nann');
  await press(button(page, 'Start the game'));
  await sees(page, 'Give each player a different name.');
  await expectFits(page);
  await type(page.getByRole('textbox'), 'Ann\nЁлкин 李\n\nCy\n');
  await press(button(page, 'Start the game'));
  const id = await gameIdOf(page);
  await shows(page, 'Ann to move');
  expect(await button(page, 'Bank').isDisabled()).toBe(true);

  await press(button(page, 'The rules of Greed'));
  await page.getByRole('row', { name: '1 1 1 1000' }).waitFor();
  await expectFits(page);
  await press(inDialog(page, 'Close'));
  await expectFocusOn(button(page, 'The rules of Greed'));
  await press(button(page, 'Leave'));
  await press(inDialog(page, 'Cy leaves'));
  await scoreboard(page)
    .filter({ hasText: /Cy\s+Left/ })
    .waitFor();

  await press(button(page, 'Throw 6 dice'));
  await page.getByTestId('dice').waitFor();
  let game = await owner.get(READ, { id });
  while (game.turnPoints === 0) game = await owner.get(THROW, { id });
  await reaches(page, game);
  const { dice, combinations } = game.lastThrow;
  const faces = await page
    .getByTestId('dice')
    .getByRole('img')
    .evaluateAll((all) => all.map((die) => Number(die.ariaLabel)));
  expect(faces).toEqual(dice);
  expect(await page.locator('.scores').count()).toBe(
    combinations.flatMap(({ positions }) => positions).length,
  );
  expect(await page.getByTestId('turn-points').innerText()).toBe(String(game.turnPoints));
  await hears(page, new RegExp(`threw ${dice.join(' ')}, worth \\d+. This turn: ${game.turnPoints}.`));
  await expectAccessible(page);
  // Forced colours take shadows away, and leave outlines.
  await page.emulateMedia({ forcedColors: 'active' });
  const outline = (die) => getComputedStyle(die).outlineStyle;
  expect(await page.locator('.scores').first().evaluate(outline)).toBe('solid');
  await press(button(page, 'Bank'));
  await sees(page, `${game.turn.name} banked ${game.turnPoints}.`);
  await hears(page, new RegExp(`^${game.turn.name} banked ${game.turnPoints}. .+ to move$`));

  do game = await owner.get(THROW, { id });
  while (game.status === 'RUNNING' && game.lastThrow.counted);
  if (game.status === 'RUNNING') {
    const explanation =
      game.lastTurn.ending === 'LOST' ? 'No die scored, so' : 'did not enter: that takes 300';
    await reaches(page, game);
    await reaches(page, (game = await owner.get(THROW, { id })));
    await page.getByRole('region', { name: 'Latest turns' }).getByText(explanation).first().waitFor();
  }

  while (game.status === 'RUNNING') game = await owner.get(game.turnPoints ? BANK : THROW, { id });
  await shows(page, `${game.winner.name} won`);
  expect(await scoreboard(page, 'Standings').first().innerText()).toContain(`1. ${game.winner.name}`);
  await press(button(page, 'Check the draws'));
  await sees(page, 'Every draw follows from the seed');
  await press(inDialog(page, 'Close'));
  await press(button(page, 'Moves and replay'));
  await press(button(page, 'Last step'));
  await sees(page, `Step ${game.version} of ${game.version}`);
  await press(button(page, 'Back to the result'));
  await press(button(page, 'Play again'));
  await shows(page, 'Ann to move');
  expect(await gameIdOf(page)).not.toBe(id);
});

test('classmates are invited, not pulled in, and one of them declines', async () => {
  const group = await server.admin.get('mutation { groupCreate(name: "Maths") { id } }');
  const opens = async (name) => browser.open(await server.person('STUDENT', { name, groupIds: [group.id] }));
  const [host, keen, busy] = [await opens('Hana'), await opens('Kim'), await opens('Bo')];

  await press(button(host, 'New game: Greed'));
  await pick(host, 'Add a player', 'Kim');
  await pick(host, 'Add a player', 'Bo');
  await press(button(host, 'Move Kim up'));
  await expectAccessible(host);
  await press(button(host, 'Start the game'));
  await shows(host, 'Kim has not joined yet');

  for (const page of [keen, busy]) {
    await sees(page, 'Hana invites you to Greed.');
    expect(page.url()).toMatch(/\/play$/);
  }
  await press(button(busy, 'Decline'));
  await sees(host, 'Bo declined.');
  await press(button(keen, 'Join'));
  await shows(host, 'Kim to move');
  await press(button(keen, 'Throw 6 dice'));
  await sees(host, 'Last throw: Kim');
});

test('a teacher seats a student with a clock, and the table opens on the student’s phone', async () => {
  const student = await browser.open(await server.person('STUDENT', { name: 'Sam' }));
  const teacher = await browser.open(await server.person('TEACHER', { name: 'Tess' }));
  await press(teacher.getByRole('tab', { name: 'Greed' }));
  await press(button(teacher, 'Remove Tess'));
  await pick(teacher, 'Add a player', 'Sam');
  await select(teacher.getByLabel('Time for a move'), { label: 'Another time…' });
  await type(teacher.getByLabel('Seconds'), '600');
  await press(button(teacher, 'Start the game'));

  await shows(student, 'Your turn');
  expect(await student.getByRole('timer').innerText()).toMatch(/10:0\d|9:\d\d/);
  await shows(teacher, 'Sam to move');
  expect(await button(teacher, 'Bank').count()).toBe(0);
});
