import { test } from 'vitest';
import { expectAccessible } from './access.ts';
import { press, select } from './keyboard.ts';
import { marks } from './table.ts';
import { newLesson } from '../support/actors/lessons.ts';
import { button, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const browser = useBrowser(server);

test('a game that the server has and the app does not is listed, reviewed and debriefed', async () => {
  const lesson = await newLesson(server);
  const student = await lesson.student();
  const round = await lesson.start(null, { game: { highCard: { highest: 4 } } });
  const [{ id }] = round.games.nodes;

  const phone = await browser.open(student, `/lesson/${lesson.id}`, { viewport: PHONE });
  await sees(phone, 'the app has no table for it');
  await marks(phone, ['Highest: 4']);
  await expectAccessible(phone);
  const desk = await browser.open(lesson.teacher, `/lessons/${lesson.id}`);
  await sees(desk, 'Round 1: High card in pairs');
  const screen = await browser.open(lesson.teacher, `/projector/${lesson.id}`);
  await sees(screen, `${student.name} to move`);

  while ((await lesson.round()).state !== 'ENDED') {
    const { actions } = await student.get(`{ game(id: "${id}") { actions } }`);
    const move = actions.includes('KEEP') ? 'highCardKeep' : 'highCardDraw';
    if (actions.length > 0) await student.get(`mutation { ${move}(gameId: "${id}") { id } }`);
    await server.clock.advance(1000);
    await lesson.settled();
  }
  await button(desk, 'Start round 2').waitFor();
  await press(button(desk, 'Draws'));
  await sees(desk, 'What was drawn');

  await phone.goto('/play');
  await press(phone.getByRole('link', { name: 'High card' }));
  await sees(phone, 'At the start');
  await press(button(phone, 'Check the draws'));
  await sees(phone, 'Every draw follows from the seed');
  await phone.goto('/record');
  await select(phone.getByLabel('Game', { exact: true }), { label: 'High card · Highest: 4' });
  await sees(phone, 'played: 1, lost:');
});
