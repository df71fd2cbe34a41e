import { parse, validate } from 'graphql';
import { expect, test } from 'vitest';
import { EXAMPLE_TABS } from '../../api/games/twenty-one/playground.ts';
import { schema } from '../../api/server/schema.ts';
import { HOST, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const browser = useBrowser(server);

const result = (page) => page.locator('.result-window');
const shows = (page, text) => result(page).getByText(text).first().waitFor();

async function run(page, tab, { gameId, operation } = {}) {
  await page.getByRole('tab', { name: tab }).first().click();
  await page.locator('.graphiql-query-editor').getByText(tab).first().waitFor();
  if (gameId) {
    await page.locator('.graphiql-editor-tool .monaco-editor').first().click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Delete');
    await page.keyboard.type(`{"gameId": "${gameId}`);
  }
  // GraphiQL reads its editors on a 100 ms timer, and until then runs the last tab's operations. Timers fire in order.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  await page.locator('.graphiql-execute-button').click();
  if (operation) await page.getByRole('menuitem', { name: operation }).click();
}

test('every example tab is a valid document', () => {
  expect(EXAMPLE_TABS.flatMap(({ query }) => validate(schema, parse(query)))).toEqual([]);
});

test("the playground loads from this server alone, is signed in by the app's cookie, and its tabs play a game", async () => {
  const student = await server.person('STUDENT', { name: 'Ada Lovelace' });
  const hosts = new Set();
  const page = await browser.open(student, '/graphql', {
    before: (opened) =>
      opened.on(
        'request',
        (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).hostname),
      ),
  });

  await run(page, 'WhoAmI');
  await shows(page, 'Ada Lovelace');
  await run(page, 'StartGame');
  await shows(page, 'RUNNING');
  const [{ game }] = await student.get('{ myTasks { game { id } } }');
  await run(page, 'TakeCard', { gameId: game.id, operation: 'Stand' });
  await shows(page, 'Perfect bot');

  await run(page, 'WatchMyTasks');
  await shows(page, 'myTasks');
  await expect
    .poll(() => server.clock.advance(2000).then(() => result(page).textContent()))
    .toContain('ACKNOWLEDGE_RESULT');
  expect([...hosts]).toEqual([HOST]);
});

async function writeHeaders(page, text) {
  await page.getByRole('button', { name: 'Headers' }).click();
  await page.locator('.graphiql-editor-tool .monaco-editor:visible').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('Delete');
  // Pasted, since the editor closes typed brackets and quotes by itself.
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

const authorize = (page, value) => writeHeaders(page, JSON.stringify({ Authorization: value }));

test('the first tab works signed out', async () => {
  const page = await browser.open(null, '/graphql');
  await run(page, 'WhoAmI');
  await shows(page, /"me":\snull/);
  expect(await result(page).textContent()).not.toContain('errors');
});

test('a token under Headers applies to every tab and to subscriptions, and never gives way to the cookie', async () => {
  const [ada, boris, clara] = await Promise.all(
    ['Ada', 'Boris', 'Clara'].map((name) => server.person('STUDENT', { name })),
  );
  for (const person of [ada, boris, clara])
    await person.get('mutation { practiceStart(input: { kind: "TwentyOne", bots: [PERFECT] }) { id } }');
  const page = await browser.open(ada, '/graphql');
  await page.getByText('It applies to every tab, and to subscriptions').waitFor();

  await authorize(page, `Bearer ${boris.token}`);
  await run(page, 'WatchMyTasks');
  await shows(page, 'Boris');
  await authorize(page, `Bearer ${clara.token}`);
  await shows(page, 'headers have changed');
  await run(page, 'WhoAmI');
  await shows(page, 'Clara');

  await authorize(page, 'Bearer wrong');
  await run(page, 'WatchMyTasks');
  await shows(page, 'UNAUTHENTICATED');
  await authorize(page, boris.token);
  await run(page, 'WhoAmI');
  await shows(page, 'write the token as');

  await writeHeaders(page, '');
  await run(page, 'WatchMyTasks');
  await shows(page, 'Ada');
});
