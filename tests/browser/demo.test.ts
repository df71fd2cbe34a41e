import { test } from 'vitest';
import { button, expectAccessible, pick, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { dealByKeys, holds, shows } from './table.ts';

const server = useServer({ demo: true });
const browser = useBrowser(server);

test('a newcomer plays every side of a dealer game in one tab, by following the pointer', async () => {
  const page = await browser.open(null);
  async function become(name) {
    await button(page, new RegExp(`^${name}\\s+to move`)).click();
    await page.getByRole('button', { name, pressed: true }).waitFor();
  }
  await button(page, /^Teacher/).click();
  await pick(page, 'Student', 'Priya Nair');
  await page.getByRole('radio', { name: 'A dealer' }).check();
  await button(page, 'Start the game').click();

  await become('Priya Nair');
  await button(page, 'Take a card').click();
  await become('Dealer');
  await button(page, 'Choose the card').waitFor();
  await expectAccessible(page);
  await dealByKeys(page, 'Priya Nair', '9');
  await become('Maria Keller');
  await holds(page, 'Priya Nair', '1 card face down');
  await button(page, 'Stand').click();
  await become('Priya Nair');
  await button(page, 'Stand').click();
  await shows(page, 'You won');
  await sees(page, '9 beats 0.');
});
