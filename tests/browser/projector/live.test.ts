import { expect, test } from 'vitest';
import { loadDice, withDraws } from '../../support/actors/dice.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { STAND, TAKE } from '../../support/actors/twenty-one.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../../support/browser.ts';
import { useServer } from '../../support/server.ts';
import { expectAccessible } from '../access.ts';
import { press, select } from '../keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const ANDROID = 'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36';
const HD = { width: 1280, height: 720 };

/** Counts the notes that a page plays and the times that it buzzes. */
const listen = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { notes: 0, buzzes: 0 });
    navigator.vibrate = () => ++window.buzzes > 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.notes++;
      start.call(this, at);
    };
  });

const expectOnOneScreen = async (screen) =>
  expect(await screen.evaluate('document.documentElement.scrollHeight')).toBe(HD.height);

test('the room follows a timed round of each game to its podium, and a phone buzzes on its turn', async () => {
  const lesson = await newLesson(server);
  const [ann, ben] = [await lesson.guest('Ann'), await lesson.guest('Ben')];
  const screen = await browser.open(lesson.teacher, `/projector/${lesson.id}`, {
    viewport: HD,
    before: listen,
  });
  const phone = await browser.open(ann, `/lesson/${lesson.id}`, {
    viewport: PHONE,
    userAgent: ANDROID,
    before: listen,
  });
  const featured = screen.getByRole('region', { name: 'Featured table' });
  await press(phone.getByLabel('Buzz on my turn'));

  await press(button(screen, 'New round'));
  await press(screen.getByRole('radio', { name: 'against the teacher' }));
  await select(screen.getByLabel('Countdown for the round'), { label: '1 minute' });
  await sees(screen, 'running games are abandoned');
  await press(button(screen, 'Start round 1'));
  await phone.getByRole('timer', { name: 'Time left in the round' }).waitFor();
  await expect.poll(() => phone.evaluate('buzzes')).toBe(2);

  const { games } = await lesson.round();
  const { id } = games.find(({ players }) => players[0].id === ann.id);
  await withDraws([5], () => ann.get(TAKE, { id }));
  await withDraws([0], () => lesson.teacher.get(TAKE, { id }));
  await server.clock.advance(8000);
  await expect.poll(() => featured.getByRole('img', { name: '1 card face down' }).count()).toBe(2);
  await expect.poll(() => phone.evaluate('buzzes')).toBe(3);
  expect(await screen.evaluate('notes')).toBe(0);
  await expectOnOneScreen(screen);
  const bar = await screen.getByRole('region', { name: 'Lesson controls' }).boundingBox();
  expect(bar?.height, 'one row of controls').toBeLessThan(60);

  await press(screen.getByLabel('Sound'));
  await ann.get(STAND, { id });
  await lesson.teacher.get(STAND, { id });
  await featured.getByText('Ann won').waitFor();
  await screen.getByRole('region', { name: 'Just finished' }).getByText('Sum 11').waitFor();
  expect(await screen.evaluate('notes')).toBeGreaterThan(4);
  await expectAccessible(screen);

  await press(button(screen, '+1 minute'));
  await expect
    .poll(() => lesson.read('latestRound { countdown { seconds } }'))
    .toMatchObject({
      latestRound: { countdown: { seconds: 120 } },
    });
  await press(button(screen, 'Pause'));
  for (const page of [screen, phone]) await page.getByRole('timer').getByText('1:52').waitFor();
  await press(button(screen, 'Resume'));
  await button(screen, 'Pause').waitFor();
  await server.clock.advance(112_000);
  await sees(screen, 'Time ran out');
  const wins = screen.getByRole('region', { name: 'Most wins' });
  await wins.getByText('Ann').waitFor();
  await sees(screen, 'Too early to tell');
  await expectAccessible(screen);
  await press(button(screen, 'Mark my results as read'));
  await button(screen, 'Mark my results as read').waitFor({ state: 'detached' });
  await press(screen.getByLabel('Names'));
  await wins.getByText('1 person').waitFor();
  await screen.keyboard.press('PageDown');
  await button(screen, 'Luck and skill').waitFor();

  const round = await lesson.start('GREED_TABLES', { tableSize: 2 });
  const [{ id: gameId, players }] = round.games.nodes;
  await sees(screen, 'The race to 3000');
  loadDice('111234');
  await (players[0].id === ann.id ? ann : ben).get(`mutation { greedThrow(gameId: "${gameId}") { id } }`);
  await featured.getByText('1000 at stake, 3 dice to throw').waitFor();
  expect(await featured.getByRole('img').count()).toBe(6);
  expect(await screen.locator('main').textContent()).not.toMatch(/Ann|Ben/);
  await press(button(screen, 'Countdown'));
  await press(inDialog(screen, 'Start the countdown'));
  await screen.getByRole('timer').waitFor();
  await expectOnOneScreen(screen);
  await expectAccessible(screen);
});
