import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findChromium } from './chromium.ts';

/** Not localhost, so that every page is tested as a classroom sees it: over plain http, in an insecure context. */
export const HOST = 'classroom.test';
export const PHONE = { width: 390, height: 844 };
export const NARROWEST = { width: 320, height: 640 };
export const LAPTOP = { width: 1280, height: 800 };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
    ],
  });

/**
 * One browser for the tests of a file, on the built app (`npm run build`). Each `open` is a device of its own.
 * A test fails if one of its pages throws or breaks the content policy.
 */
export function useBrowser(server) {
  let browser;
  let faults = [];
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });

  return {
    /** A page at `path`, signed in as `person` (from `server.person`) unless that is null. `before` gets the page first. */
    async open(person, path = '/', { url = server.url, before = (_page) => {}, ...options } = {}) {
      const baseURL = url.replace('127.0.0.1', HOST);
      const context = await browser.newContext({
        baseURL,
        viewport: LAPTOP,
        locale: 'en-GB',
        reducedMotion: 'reduce',
        ...options,
      });
      context.setDefaultTimeout(20_000);
      if (person)
        await context.addCookies([
          {
            name: 'facedown_session',
            value: person.token,
            domain: HOST,
            path: '/graphql',
            httpOnly: true,
            sameSite: 'Strict',
          },
        ]);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
      await before(page);
      await page.goto(path);
      return page;
    },
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Waits until the text is on show. What only screen readers are told does not count. */
export const sees = (page, text) =>
  page
    .locator('main, dialog[open], [role=status]')
    .getByText(text)
    .filter({ visible: true })
    .first()
    .waitFor();

/** Picks from a combobox by typing. */
export async function pick(page, label, name) {
  await page.getByRole('combobox', { name: label }).fill(name);
  await page.getByRole('option', { name }).first().click();
}

/** Fails on a page that scrolls sideways. */
export const expectFits = (page) =>
  expect
    .poll(() => page.evaluate('document.documentElement.scrollWidth'), { timeout: 3000 })
    .toBe(page.viewportSize().width);

/** Fails on anything that axe finds in either theme, and on a page wider than 320 px. */
export async function expectAccessible(page) {
  await page.evaluate(AXE);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
      ),
    ).toEqual([]);
  }
  const viewport = page.viewportSize();
  await page.setViewportSize(NARROWEST);
  await expectFits(page);
  await page.setViewportSize(viewport);
}
