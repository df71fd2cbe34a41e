// Using the app by keyboard alone. Each of these fails if its control is out of reach of the keys, shows no focus
// ring, is covered, or if the step before it dropped the focus.
import { expect } from 'vitest';
import { expectFocusKept } from '../support/browser.ts';

const MOST_KEYS = 80;

/** Runs in the page. The key that leads towards the target, or nothing once it has the focus. */
function nextKey(target) {
  window.byKeyboard = true;
  const active = document.activeElement;
  if (!target.isConnected) throw new Error(`It left the page: ${target.outerHTML}`);
  if (active === target) {
    if (getComputedStyle(target).outlineStyle === 'none') throw new Error(`No ring: ${target.outerHTML}`);
    const { left, top, width, height } = target.getClientRects()[0];
    const over = document.elementFromPoint(left + width / 2, top + height / 2);
    // A field that is drawn by its label lies under it, and a toast passes.
    if (!over || !((target.closest('label') ?? target).contains(over) || over.closest('[data-testid=toast]')))
      throw new Error(`Covered by ${over?.outerHTML}: ${target.outerHTML}`);
    return undefined;
  }
  if (target.closest('[role=tablist]')?.contains(active)) return 'ArrowRight';
  if (target.closest(target.type === 'radio' ? 'fieldset' : '[role=menu]')?.contains(active))
    return 'ArrowDown';
  return active.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
}

async function reach(locator) {
  const page = locator.page();
  await locator.waitFor();
  await expectFocusKept(page);
  const target = await locator.elementHandle();
  for (let count = 0; count < MOST_KEYS; count++) {
    const key = await target.evaluate(nextKey);
    if (!key) return target;
    await page.keyboard.press(key);
  }
  return expect.unreachable(`The keyboard does not reach ${locator}`);
}

/** Presses a button or a link, or toggles a box. */
export async function press(locator) {
  const target = await reach(locator);
  await target.waitForElementState('enabled');
  const isBox = await target.evaluate((element) => element.matches('input'));
  await locator.page().keyboard.press(isBox ? 'Space' : 'Enter');
}

export const type = async (locator, text) => (await reach(locator)).fill(text);

export async function select(locator, option) {
  await reach(locator);
  await locator.selectOption(option);
}

/** Picks from a combobox by typing. */
export async function pick(page, label, name) {
  await type(page.getByRole('combobox', { name: label }), name);
  const option = page.getByRole('option', { name }).first();
  await option.waitFor();
  for (let count = 0; (await option.getAttribute('data-highlighted')) === null; count++) {
    expect(count, `The arrows do not reach ${name}`).toBeLessThan(MOST_KEYS);
    await page.keyboard.press('ArrowDown');
  }
  await page.keyboard.press('Enter');
}

export const expectFocusOn = (locator) => locator.and(locator.page().locator(':focus')).waitFor();
