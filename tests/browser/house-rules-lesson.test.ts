import { expect, test } from 'vitest';
import { newLesson } from '../support/actors/lessons.ts';
import { button, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible, expectFits } from './access.ts';
import { press, select } from './keyboard.ts';
import { marks } from './table.ts';

const server = useServer();
const browser = useBrowser(server);
const charts = (page) => page.locator('main figure svg');

test('a changed round shows on every screen, and is set beside the standard one on the projector', async () => {
  const lesson = await newLesson(server);
  await lesson.do('lessonRehearse', { count: 5 });
  const guest = await lesson.guest('Mei');
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { teacherBot: true });
  await lesson.playOut([guest]);
  await guest.get('mutation { gameAcknowledgeAll }');

  const phone = await browser.open(guest, `/lesson/${lesson.id}`, { viewport: PHONE });
  const screen = await browser.open(lesson.teacher, `/projector/${lesson.id}`);
  const changes = ['Limit 12', 'Cards 1 to 6'];
  await press(button(screen, 'New round'));
  await press(screen.getByRole('radio', { name: 'Small cards' }));
  await sees(phone, 'Over 12 loses at once.');
  const answer = screen.getByText('Best play mixes');
  await answer.waitFor({ state: 'attached' });
  expect(await answer.isVisible()).toBe(false);
  await press(screen.getByText('Show the answer'));
  await sees(screen, 'Best play mixes');
  await expectAccessible(screen);
  await press(button(screen, 'Start round 2'));

  await press(button(phone, 'Stand'));
  await marks(phone, changes);
  await marks(screen, changes);
  await press(button(screen, 'Show my cards'));
  await screen.getByTestId('sum').waitFor();
  await expectAccessible(screen);
  await lesson.do('roundSetTeacherBot', { on: true });
  await lesson.playOut([]);

  await press(screen.getByLabel('Debrief'));
  await select(screen.getByLabel('Compare with'), { label: 'Beside: Round 1' });
  await charts(screen).nth(1).waitFor();
  await sees(screen, 'Standard rules');
  await marks(screen, changes);
  await expectAccessible(screen);
  await press(button(screen, 'Draws'));
  const faces = (place) =>
    charts(screen).nth(place).locator('[aria-label="x-axis tick label"] text').allTextContents();
  await expect.poll(() => faces(0)).toEqual(['6', '7', '8', '9', '10', '11']);
  await expect.poll(() => faces(1)).toEqual(['1', '2', '3', '4', '5', '6']);
  await expectFits(screen);

  await press(screen.getByRole('link', { name: 'Monitor' }));
  await sees(screen, 'Round 3');
  expect(await screen.getByRole('radio', { name: 'Small cards' }).isChecked()).toBe(true);
  await expectAccessible(screen);
});
