// Redraws docs/images from the demo: npm run build && node api/tooling/script.mjs tests/browser/screenshots.ts
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { packageRoot } from '../../api/platform/host/paths.ts';
import { findChromium } from '../support/machine/chromium.ts';
import { launch } from '../support/machine/process.ts';
import { findProgram } from '../support/machine/programs.ts';

const PHONE = { width: 390, height: 760 };
const LAPTOP = { width: 1280, height: 980 };
const PROJECTOR = { width: 1280, height: 720 };

const demo = launch(['demo']);
const baseURL = await demo.serving();
const browser = await chromium.launch({ executablePath: findChromium() });

const press = (page, name) => page.getByRole('button', { name }).last().click();

async function signIn(role, viewport) {
  const page = await browser.newPage({ baseURL, viewport, locale: 'en-GB', reducedMotion: 'reduce' });
  // Signing in waits for the demo's sample lesson to be played.
  page.setDefaultTimeout(120_000);
  await page.goto('/');
  await press(page, role);
  // The pictures show what a class sees, without the demo's role switcher.
  await page.getByLabel('Demo').evaluate((bar) => (bar.style.display = 'none'));
  return page;
}

function save(name, png) {
  const pngquant = findProgram(['pngquant']);
  const small = pngquant ? execFileSync(pngquant, ['--speed', '1', '--strip', '-'], { input: png }) : png;
  writeFileSync(join(packageRoot, 'docs', 'images', `${name}.png`), small);
}

async function picture(page, name?) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
  await page.waitForTimeout(800);
  const png = await page.screenshot();
  if (name) save(name, png);
  return png;
}

async function sideBySide(name, pictures) {
  const page = await browser.newPage({
    viewport: { width: pictures.length * (PHONE.width + 24), height: PHONE.height },
  });
  const images = pictures.map(
    (png) => `<img style="border-radius: 20px" src="data:image/png;base64,${png.toString('base64')}">`,
  );
  await page.setContent(
    `<body style="margin: 0; display: flex; justify-content: space-between">${images.join('')}`,
  );
  save(name, await page.screenshot({ omitBackground: true }));
}

/** Simulated students play Greed, until the featured player has much at stake near the goal. */
async function race(page) {
  async function mutate(field) {
    const { data, errors } = await page.evaluate(async (query) => {
      const headers = { 'content-type': 'application/json' };
      return (await fetch('/graphql', { method: 'POST', headers, body: JSON.stringify({ query }) })).json();
    }, `mutation { made: ${field} { id } }`);
    if (errors) throw new Error(JSON.stringify(errors));
    return data.made.id;
  }
  const id = await mutate('lessonOpen(input: { title: "When to stop", allowGuests: true })');
  await mutate(`lessonRehearse(lessonId: "${id}", count: 24)`);
  await mutate(
    `roundStart(input: { lessonId: "${id}", format: GREED_TABLES, gamesEach: 10, countdownSeconds: 600 })`,
  );
  await page.setViewportSize(PROJECTOR);
  await page.goto(`/projector/${id}`);
  // The demo's own address is one that no phone could reach.
  await page.getByText('/join').evaluate((line) => (line.firstChild.data = '192.168.1.20:4000/join '));
  const featured = page.getByRole('region', { name: 'Featured table' });
  for (;;) {
    await featured
      .filter({ hasText: /([3-9]|\d\d)\d0 at stake/ })
      .filter({ hasText: /2\d\d0/ })
      .waitFor();
    const before = await featured.textContent();
    const png = await page.screenshot({ animations: 'disabled' });
    if (before.includes('at stake') && before === (await featured.textContent())) return png;
  }
}

try {
  const [teacher, student, dealer] = [
    await signIn(/^Teacher/, LAPTOP),
    await signIn(/^Student/, PHONE),
    await signIn(/^Dealer/, PHONE),
  ];

  async function startAgainst(name) {
    await teacher.getByRole('link', { name: /^Teach/ }).click();
    await teacher.getByRole('combobox', { name: 'Student' }).fill(name);
    await teacher.getByRole('option', { name }).click();
    await teacher.getByRole('radio', { name: 'A dealer' }).check();
    await press(teacher, 'Start the game');
    await teacher.getByTestId('table').waitFor();
  }

  async function takes(page, card) {
    await press(page, 'Take a card');
    await dealer.getByRole('button', { name: 'Choose the card' }).waitFor();
    await press(dealer, card);
    const pad = await picture(dealer);
    await press(dealer, /^Deal /);
    return pad;
  }

  for (const name of ['Priya Nair', 'Mateo Silva', 'Alex Morgan']) await startAgainst(name);
  await takes(student, /^Ace/);
  await takes(teacher, /^9/);
  await takes(student, /^7/);
  const pad = await takes(teacher, /^Queen/);
  const table = await picture(student);
  await press(teacher, 'Process diagram');
  await picture(teacher, 'process');
  await press(student, 'Stand');
  await teacher.getByRole('link', { name: /^Teach/ }).click();
  await picture(teacher, 'teacher');

  await student.getByRole('link', { name: /^Play/ }).click();
  await press(student, 'New game: Greed');
  await student.getByRole('radio', { name: 'One device' }).check();
  await student.getByRole('textbox').fill('Alex\nPriya');
  await press(student, 'Start the game');
  for (
    let throws = 0;
    throws < 8 || (await student.getByTestId('turn-points').innerText()) === '0';
    throws++
  ) {
    const points = Number(await student.getByTestId('turn-points').innerText());
    await press(student, points >= 300 ? 'Bank' : /^Throw/);
    await student.waitForTimeout(600);
  }
  await sideBySide('phones', [table, pad, await picture(student)]);
  save('projector', await race(teacher));
} finally {
  await browser.close();
  await demo.stop();
}
