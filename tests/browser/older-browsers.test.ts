import { expect, test } from 'vitest';
import { doTasks, newLesson } from '../support/actors/lessons.ts';
import { button, inDialog, NARROWEST, PHONE, sees, useBrowser } from '../support/browser.ts';
import { age } from '../support/older-browsers/aged.ts';
import { POLYFILLED } from '../support/older-browsers/features.ts';
import { readQr } from '../support/qr.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const browser = useBrowser(server);

const fetched = (page) =>
  page.evaluate(() =>
    performance
      .getEntries()
      .map(({ name }) => name)
      .join(),
  );

/** Each phone presses whichever of its moves it is offered, until both have made every one. */
async function makeMoves(lesson, phones, names) {
  const versions = () => lesson.read('latestRound { games(first: 1) { nodes { version } } }');
  const made = phones.map(() => new Set());
  const offered = (phone, name) => button(phone, name).and(phone.locator(':not([aria-disabled])'));
  async function step() {
    for (const [seat, phone] of phones.entries())
      for (const name of names) {
        if (!(await offered(phone, name).isVisible())) continue;
        // The app ignores a second tap that comes sooner.
        await phone.waitForTimeout(500);
        if (!(await offered(phone, name).isVisible())) continue;
        const before = await versions();
        await offered(phone, name).click();
        // A tap returns before its move is stored, and whoever moves next needs the new version.
        await expect.poll(versions).not.toEqual(before);
        made[seat].add(name);
        break;
      }
    return made.map(({ size }) => size);
  }
  await expect.poll(step, { timeout: 60_000 }).toEqual([names.length, names.length]);
}

const clientOf = async (phone) =>
  server.client((await phone.context().cookies()).find(({ name }) => name === 'facedown_session').value);

test('without what the oldest browsers lack, two phones play both games from join to debrief', async () => {
  const lesson = await newLesson(server);
  const screen = await browser.open(lesson.teacher, `/projector/${lesson.id}`, { before: age });
  const address = await readQr(screen.getByRole('img', { name: 'QR code for joining' }));
  const phones = [];
  for (const name of ['Ada', 'Boris']) {
    const phone = await browser.open(null, address, { viewport: PHONE, before: age });
    await phone.getByLabel('Your name').fill(name);
    await button(phone, 'Join').click();
    await sees(screen, name);
    phones.push(phone);
  }
  const typeOf = (path) => screen.evaluate(`typeof (${path} ?? ${path.replace('.', '.prototype.')})`);
  expect(await typeOf('AbortSignal.any')).toBe('undefined');
  for (const path of POLYFILLED) expect(await typeOf(path), path).toBe('function');

  await button(screen, 'New round').click();
  await screen.locator('dialog + .backdrop').waitFor();
  await screen.keyboard.press('Escape');
  await screen.getByRole('dialog').waitFor({ state: 'hidden' });
  await button(screen, 'New round').click();
  await screen.getByRole('radio', { name: 'in pairs' }).check({ force: true });
  await screen.getByLabel('Games each').fill('1');
  await inDialog(screen, 'Start round 1').click();
  await button(screen, 'Pause').waitFor();
  await makeMoves(lesson, phones, ['Stand']);
  const players = await Promise.all(phones.map(clientOf));
  await lesson.playOut(players);
  await Promise.all(players.map(doTasks));
  for (const phone of phones) await sees(phone, 'Your costliest mistake');
  await screen.getByLabel('Debrief').check();
  await screen.locator('main figure svg').first().waitFor();

  // With an entry, one game in thirty is won before the other player may bank.
  await lesson.start('GREED_TABLES', { tableSize: 2, game: { greed: { entry: 0 } } });
  await makeMoves(lesson, phones, [/^Bank/, /^Throw/]);
  await lesson.playOut(players);
  await Promise.all(players.map(doTasks));
  for (const phone of phones) {
    await sees(phone, 'Round 2 has ended');
    await sees(phone, /\d%/);
  }
  await screen.getByLabel('Debrief').check();
  await screen.locator('main figure svg').first().waitFor();
  await button(screen, 'Luck and skill').click();
  await screen.locator('main figure svg title', { hasText: 'Ada' }).first().waitFor({ state: 'attached' });
  await screen.getByRole('link', { name: 'Monitor' }).click();
  await button(screen, 'Export').click();
  await screen.getByRole('menuitem', { name: 'Students' }).waitFor();
});

test('a current browser fetches no polyfills and sees no notice', async () => {
  const page = await browser.open(null, '/join');
  await page.getByLabel('Code').waitFor();
  expect(await fetched(page)).toMatch(/_app/);
  expect(await fetched(page)).not.toMatch(/polyfills/);
  expect(await page.getByText('too old').isVisible()).toBe(false);
});

test('a browser that is too old is told so in three languages, and the app does not start', async () => {
  const page = await browser.open(null, '/favicon.svg', { viewport: NARROWEST });
  await page.addInitScript(() => delete RegExp.prototype.hasIndices);
  // A page that stops itself never fires "load".
  await page.goto('/join', { waitUntil: 'commit' });
  for (const words of ['too old', 'браузер устарел', '版本过旧']) await page.getByText(words).waitFor();
  expect(await page.locator('#app').count()).toBe(0);
});

test('a browser with scripts off is told so in three languages', async () => {
  const page = await browser.open(null, '/join', { viewport: NARROWEST, javaScriptEnabled: false });
  expect(await page.locator('main').innerText()).toMatch(/JavaScript is off.*отключён.*已关闭/s);
  await page.close();
});
