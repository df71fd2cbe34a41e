import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'vitest';
import { expectFocusKept, NARROWEST } from '../support/browser.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Switches as another window of the same browser would, so that open dialogs stay open. */
export async function speak(page, language) {
  await page.evaluate((code) => {
    localStorage.setItem('facedown.language', code);
    dispatchEvent(new Event('storage'));
  }, language);
  await page.waitForFunction((code) => document.documentElement.lang === code, language);
}

/** Runs in the page. What makes the page or a dialog scroll sideways, and texts that stick out or are cut off. */
function misfits() {
  const found = [document.documentElement, ...document.querySelectorAll('dialog[open]')]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
    .map(({ tagName, scrollWidth }) => `${tagName} is ${scrollWidth} px wide`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    range.selectNode(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    if (!width || !data.trim() || parentElement.closest('.sr-only, #svelte-announcer')) continue;
    // Only what people typed themselves may be shortened.
    if (parentElement.matches('bdi') && getComputedStyle(parentElement).textOverflow === 'ellipsis') continue;
    for (let box = parentElement; box; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      if (overflowX === 'auto' && !box.matches('dialog')) break;
      if (overflowX === 'visible' && !box.matches('button, section, html')) continue;
      const edges = box.getBoundingClientRect();
      if (left < edges.left - 1 || right > edges.right + 1) found.push(`"${data}" overflows ${box.tagName}`);
      if (box.matches('dialog')) break;
    }
  }
  return found;
}

/** Fails on what does not fit the narrowest phone, in any language. */
export async function expectFits(page) {
  const viewport = page.viewportSize();
  const own = await page.getAttribute('html', 'lang');
  await page.setViewportSize(NARROWEST);
  for (const language of [...['en', 'ru', 'zh'].filter((code) => code !== own), own]) {
    await speak(page, language);
    await expect
      .poll(() => page.evaluate(misfits), { timeout: 3000, message: `${page.url()} in ${language}` })
      .toEqual([]);
  }
  await page.setViewportSize(viewport);
}

/** Fails on anything that axe finds in either theme, on a dropped focus, and on what does not fit. */
export async function expectAccessible(page) {
  await expectFocusKept(page);
  if (await page.evaluate('!window.axe')) await page.evaluate(AXE);
  // A theme changes nothing but colours.
  for (const [colorScheme, runOnly] of [['dark', COLOUR_RULES], ['light']]) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(
      async (options) =>
        (await window.axe.run(options)).violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        ),
      { resultTypes: ['violations'], runOnly },
    );
    expect(found, `${page.url()} in the ${colorScheme} theme`).toEqual([]);
  }
  await expectFits(page);
}

/** Waits until screen readers have been told this. An open dialog silences the live regions behind it. */
export const hears = (page, text) =>
  page
    .locator('dialog[open] [role=log], body:not(:has(dialog[open])) [role=log]')
    .getByText(text)
    .last()
    .waitFor({ state: 'attached' });
