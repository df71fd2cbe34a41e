import { expect } from 'vitest';
import { button, sees } from '../support/browser.ts';

export const shows = (page, status) =>
  expect.poll(() => page.getByTestId('status').allInnerTexts()).toEqual([status]);

export const handOf = (page, name) => page.getByRole('group', { name: `Hand: ${name}` });

/** The cards as a screen reader hears them. */
export const holds = (page, name, cards) =>
  handOf(page, name).getByRole('img', { name: cards, exact: true }).waitFor();

/** Enters a card with the keyboard alone. */
export async function dealByKeys(page, name, keys) {
  await sees(page, `A card for ${name}`);
  await button(page, 'Choose the card').waitFor();
  await page.keyboard.type(keys);
  await page.locator('button:focus:not([aria-disabled])').waitFor();
  await page.keyboard.press('Enter');
}

/** Waits until the page's first mark of house rules names exactly these. */
export const marks = (page, changes) =>
  expect
    .poll(() => page.getByTestId('house-rules').first().locator('b').allTextContents(), { timeout: 20_000 })
    .toEqual(changes.map((words) => `${words}.`));
