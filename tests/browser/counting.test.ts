import { expect, test } from 'vitest';
import { loadDice } from '../support/actors/dice.ts';
import { BANK, classmates, LEAVE, startGreed, THROW } from '../support/actors/greed.ts';
import { newLesson } from '../support/actors/lessons.ts';
import { button, NARROWEST, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible } from './access.ts';

const server = useServer();
const browser = useBrowser(server);

/** Ann banks whatever she has, down to 50 points when she is so far ahead that it no longer matters. */
async function lopsidedGame() {
  const [ann, ben] = await classmates(server, 2);
  const { id } = await startGreed(server.admin, [ann, ben]);
  for (const faces of ['111234', '522346', '111234', '666112', '522346']) {
    loadDice(faces);
    await ann.get(THROW, { id });
    await ann.get(BANK, { id });
    loadDice('223346');
    await ben.get(THROW, { id });
  }
  await ben.get(LEAVE, { id });
  loadDice('111234');
  await ann.get(THROW, { id });
  return { ann, id };
}

test('a near tie is no mistake, and has the number that the replay gives it', async () => {
  const { ann, id } = await lopsidedGame();
  const page = await browser.open(ann, `/game/${id}#review`, { viewport: NARROWEST });
  const last = page.getByRole('listitem').filter({ hasText: 'too close for either' }).last();
  expect(await last.innerText()).toMatch(/^15\. Bank\s+Near tie/);
  await expectAccessible(page);
  await page.getByLabel('Mistakes only').check();
  await last.waitFor({ state: 'detached' });
  await page.waitForURL(/mistakes=/);
  await page.reload();
  await expect.poll(() => page.getByLabel('Mistakes only').isChecked(), { timeout: 20_000 }).toBe(true);
  await button(page, 'Moves and replay').click();
  await button(page, /^15 .*bank/).waitFor();
});

test("a review's player and open details outlast a reload", async () => {
  const { ann, id } = await lopsidedGame();
  const page = await browser.open(ann, `/game/${id}`);
  await page.getByLabel('Player', { exact: true }).selectOption({ index: 1 });
  await button(page, 'Review every decision').click();
  await page.waitForURL(/seat=.*review=/);
  await page.reload();
  await page.getByLabel('Mistakes only').waitFor();
  expect(await page.getByLabel('Player', { exact: true }).evaluate((select) => select.selectedIndex)).toBe(1);
});

test.for(['ru', 'zh'])('Records fits the narrowest phone in %s', async (locale) => {
  const { ann } = await lopsidedGame();
  await server.person('STUDENT', { name: 'Константинопольская-Преображенская Александра' });
  for (const path of ['/records', `/records/${ann.id}`]) {
    const page = await browser.open(server.admin, path, { viewport: NARROWEST, locale });
    await page.locator('tbody td.number b').last().waitFor();
    await sees(page, ann.name);
    const overflows = await page
      .locator('table')
      .evaluateAll((tables) => tables.map((table) => table.offsetWidth - table.parentElement.clientWidth));
    expect(Math.max(...overflows)).toBeLessThanOrEqual(0);
    for (const heading of await page.locator('thead th:visible').all())
      expect((await heading.boundingBox()).height).toBeLessThan(45);
  }
});

test("Records' filters outlast a reload and Back", async () => {
  const { ann } = await lopsidedGame();
  const page = await browser.open(server.admin, '/records');
  await sees(page, ann.name);
  const [games, search] = [page.getByLabel('Game', { exact: true }), page.getByRole('searchbox')];
  const chosen = async () => [await games.locator(':checked').innerText(), await search.inputValue()];
  await games.selectOption({ label: 'Greed' });
  await search.fill(ann.name);
  await page.waitForURL(/games=.*search=/);
  await page.reload();
  await expect.poll(chosen).toEqual(['Greed', ann.name]);
  await page.getByRole('link', { name: ann.name }).click();
  await sees(page, 'played: 1, lost: 0');
  await page.goBack();
  await expect.poll(chosen).toEqual(['Greed', ann.name]);
});

test('an ended round claims no game that was not played, and a closed lesson counts all its rounds', async () => {
  const lesson = await newLesson(server);
  const [ann, ben] = await lesson.guests(2);
  await lesson.start('GREED_TABLES', { tableSize: 2 });
  await lesson.playOut([ann, ben]);
  await lesson.start('TWENTY_ONE_IN_PAIRS');
  await lesson.do('roundEnd');
  await ann.get('mutation ($id: ID!) { gameAcknowledge(gameId: $id) { id } }', {
    id: (await lesson.round()).games[0].id,
  });
  await sees(await browser.open(ann, `/lesson/${lesson.id}`), 'No game of yours was played to its end.');

  const desk = await browser.open(lesson.teacher, `/lessons/${lesson.id}`);
  await sees(desk, 'Wins in round 2');
  await lesson.do('lessonClose');
  await sees(desk, 'Wins in the whole lesson, all games and rules together');
  await sees(desk, '1 win');
});
