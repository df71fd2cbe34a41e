import { expect, test } from 'vitest';
import { button, expectAccessible, PHONE, pick, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { inDialog, shows } from './table.ts';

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
  await button(page, 'New game: Greed').click();
  await page.getByRole('radio', { name: 'One device' }).check();
  await page.getByRole('textbox').fill('Ann\nann');
  await button(page, 'Start the game').click();
  await sees(page, 'Give each player a different name.');
  await page.getByRole('textbox').fill('Ann\nЁлкин 李\n\nCy\n');
  await button(page, 'Start the game').click();
  const id = await gameIdOf(page);
  await shows(page, 'Ann to move');
  expect(await button(page, 'Bank').isDisabled()).toBe(true);

  await button(page, 'The rules of Greed').click();
  await page.getByRole('row', { name: '1 1 1 1000' }).waitFor();
  await inDialog(page, 'Close').click();
  await button(page, 'Leave').click();
  await inDialog(page, 'Cy leaves').click();
  await scoreboard(page)
    .filter({ hasText: /Cy\s+Left/ })
    .waitFor();

  await button(page, 'Throw 6 dice').click();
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
  await expectAccessible(page);
  await button(page, 'Bank').click();
  await sees(page, `${game.turn.name} banked ${game.turnPoints}.`);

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
  await button(page, 'Check the draws').click();
  await sees(page, 'Every draw follows from the seed');
  await inDialog(page, 'Close').click();
  await button(page, 'Moves and replay').click();
  await button(page, 'Last step').click();
  await sees(page, `Step ${game.version} of ${game.version}`);
  await button(page, 'Back to the result').click();
  await button(page, 'Play again').click();
  await shows(page, 'Ann to move');
  expect(await gameIdOf(page)).not.toBe(id);
});

test('classmates are invited, not pulled in, and one of them declines', async () => {
  const group = await server.admin.get('mutation { groupCreate(name: "Maths") { id } }');
  const opens = async (name) => browser.open(await server.person('STUDENT', { name, groupIds: [group.id] }));
  const [host, keen, busy] = [await opens('Hana'), await opens('Kim'), await opens('Bo')];

  await button(host, 'New game: Greed').click();
  await pick(host, 'Add a player', 'Kim');
  await pick(host, 'Add a player', 'Bo');
  await button(host, 'Move Kim up').click();
  await expectAccessible(host);
  await button(host, 'Start the game').click();
  await shows(host, 'Kim to move');

  for (const page of [keen, busy]) {
    await sees(page, 'Hana invites you to Greed.');
    expect(page.url()).toMatch(/\/play$/);
  }
  await button(busy, 'Decline').click();
  await sees(host, 'Bo declined.');
  await keen.getByRole('link', { name: 'Join' }).click();
  await button(keen, 'Throw 6 dice').click();
  await sees(host, 'Last throw: Kim');
});

test('a teacher seats a student with a clock, and the table opens on the student’s phone', async () => {
  const student = await browser.open(await server.person('STUDENT', { name: 'Sam' }));
  const teacher = await browser.open(await server.person('TEACHER', { name: 'Tess' }));
  await teacher.getByRole('tab', { name: 'Greed' }).click();
  await button(teacher, 'Remove Tess').click();
  await pick(teacher, 'Add a player', 'Sam');
  await teacher.getByLabel('Time for a move').selectOption({ label: 'Another time…' });
  await teacher.getByLabel('Seconds').fill('600');
  await button(teacher, 'Start the game').click();

  await shows(student, 'Your turn');
  expect(await student.getByRole('timer').innerText()).toMatch(/10:0\d|9:\d\d/);
  await shows(teacher, 'Sam to move');
  expect(await button(teacher, 'Bank').count()).toBe(0);
});
