import { test } from 'vitest';
import { button, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible } from './access.ts';
import { pick, press } from './keyboard.ts';
import { dealByKeys, holds, shows } from './table.ts';

const server = useServer({ demo: true });
const browser = useBrowser(server);

test('a newcomer plays every side of a dealer game in one tab, by following the pointer', async () => {
  const page = await browser.open(null);
  async function become(name) {
    await press(button(page, new RegExp(`^${name}\\s+to move`)));
    await page.getByRole('button', { name, pressed: true }).waitFor();
  }
  await press(button(page, /^Teacher/));
  await pick(page, 'Student', 'Priya Nair');
  await press(page.getByRole('radio', { name: 'A dealer' }));
  await press(button(page, 'Start the game'));

  await become('Priya Nair');
  await press(button(page, 'Take a card'));
  await become('Dealer');
  await button(page, 'Choose the card').waitFor();
  await expectAccessible(page);
  await dealByKeys(page, 'Priya Nair', '9');
  await become('Maria Keller');
  await holds(page, 'Priya Nair', '1 card face down');
  await press(button(page, 'Stand'));
  await become('Priya Nair');
  await press(button(page, 'Stand'));
  await shows(page, 'You won');
  await sees(page, '9 beats 0.');
});
