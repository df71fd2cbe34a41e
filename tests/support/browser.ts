import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findChromium } from './machine/chromium.ts';

/** Not localhost, so that every page is tested as a classroom sees it: over plain http, in an insecure context. */
export const HOST = 'classroom.test';
export const PHONE = { width: 390, height: 844 };
export const NARROWEST = { width: 320, height: 640 };
export const LAPTOP = { width: 1280, height: 800 };

/** Chromium reads only the last such list, so this repeats what the tests need of Playwright's. */
const UNWANTED_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
  // Processes that each window would start and never use. They double the cost of opening one.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
];

const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
    ],
  });

/**
 * One browser for the tests of a file, on the built app (`npm run build`). Each `open` is a device of its own.
 * A test fails if one of its pages throws, breaks the content policy, or ends with the keyboard's focus dropped.
 */
export function useBrowser(server) {
  let browser;
  let faults = [];
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());
  afterEach(async () => {
    const contexts = browser.contexts();
    for (const page of contexts.flatMap((context) => context.pages()))
      await expectFocusKept(page).catch((error) => faults.push(error.message));
    await Promise.all(contexts.map((context) => context.close()));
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
      page.on('pageerror', (error) => faults.push(error.stack || `${error.name}: ${error.message}`));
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

export const inDialog = (page, name) => button(page.getByRole('dialog'), name);

/** Waits until the text is on show. What only screen readers are told does not count. */
export const sees = (page, text) =>
  page
    .locator('main, dialog[open], [role=status]')
    .getByText(text)
    .filter({ visible: true })
    .first()
    .waitFor();

/** Fails if the focus has fallen to the body of a page that is being used by keyboard. */
export const expectFocusKept = (page) =>
  expect
    .poll(() => page.evaluate('!!window.byKeyboard && document.activeElement === document.body'), {
      timeout: 5000,
      message: `The focus was dropped at ${page.url()}`,
    })
    .toBe(false);
