import { expect, test } from 'vitest';
import { button, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { doTasks, newLesson } from '../support/actors/lessons.ts';
import { useServer } from '../support/server.ts';
import { LEAVE } from '../support/actors/twenty-one.ts';
import { expectAccessible, expectFits } from './access.ts';
import { expectFocusOn, pick, press, type } from './keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const MOVES = '{ myTasks { kind game { id } } }';
const AWKWARD = '<img src=x onerror=alert(1)>';
const openPhone = (path, person = null) => browser.open(person, path, { viewport: PHONE });
const tile = (desk, name) => desk.getByRole('listitem').getByRole('button', { name });

/** A result gives way to the next game after five seconds in view, which a slow machine must not race. */
const setInView = (phone, inView) =>
  phone.evaluate(
    (value) => void Object.defineProperty(document, 'hidden', { value, configurable: true }),
    !inView,
  );

async function joinByName(phone, name) {
  await type(phone.getByLabel('Your name'), name);
  await press(button(phone, 'Join'));
  await sees(phone, `You are in, ${name}`);
}

test('a teacher runs a round from the projector, and a guest plays it from game to game', async () => {
  const screen = await browser.open(await server.person('TEACHER'), '/lessons');
  await sees(screen, 'No lessons yet');
  await expectAccessible(screen);
  await press(button(screen, 'Open the lesson'));
  await press(screen.getByRole('link', { name: 'Projector' }));
  await sees(screen, 'and enter the code');
  const code = (await screen.getByTestId('code').textContent()).toLowerCase();

  const phone = await browser.open(null, '/join', { viewport: PHONE, before: (tab) => tab.clock.install() });
  await type(phone.getByLabel('Code'), 'oooooo');
  await press(button(phone, 'Continue'));
  await sees(phone, 'No open lesson has this code');
  await type(phone.getByLabel('Code'), ` ${code} `);
  await press(button(phone, 'Continue'));
  await joinByName(phone, AWKWARD);
  await phone.reload();
  await sees(phone, 'How to play: Twenty-one');
  await expectAccessible(phone);
  await sees(screen, AWKWARD);
  await expectAccessible(screen);

  await press(button(screen, 'New round'));
  await press(screen.getByRole('radio', { name: 'Greed at tables' }));
  await sees(phone, 'How to play: Greed');
  await press(screen.getByRole('radio', { name: 'against the teacher' }));
  await type(screen.getByLabel('Games each'), '2');
  await expectFits(screen);
  await press(button(screen, 'Start round 1'));

  await setInView(phone, false);
  await press(button(phone, 'Stand'));
  await sees(screen, '1 game waits for you');
  expect(await screen.getByTestId('sum').count()).toBe(0);
  await press(button(screen, 'Show my cards'));
  await screen.getByTestId('sum').waitFor();
  await screen.keyboard.press('t');
  await sees(screen, /you have \d+/);
  await expectAccessible(screen);
  await screen.keyboard.press('s');
  await sees(screen, '1 of 2 games played');
  await screen.keyboard.press('Escape');
  await button(screen, 'Show my cards').waitFor();

  await button(phone, 'Next game').waitFor();
  await setInView(phone, true);
  await phone.clock.runFor(5000);
  await phone.getByText('Game 2 of 2').waitFor();
  await setInView(phone, false);
  await press(button(screen, 'End the round'));
  await press(inDialog(screen, 'End the round'));
  await press(button(phone, 'Continue'));
  await sees(phone, 'Round 1 has ended');
});

test('at the desk a teacher tests a phone, links a guest and gets them in on another phone', async () => {
  const lesson = await newLesson(server);
  await server.person('STUDENT', { name: 'Vera Forgetful' });
  const guest = await lesson.guest('Ёлкин 李');
  // Another device lands in the running lesson.
  const desk = await browser.open(lesson.teacher, '/');
  await press(button(desk, 'Test with my phone'));
  await sees(desk, 'firewall');
  await expectAccessible(desk);
  await sees(
    await openPhone(`http://${await desk.getByTestId('test-address').textContent()}`),
    'This phone gets through',
  );
  await sees(desk, 'Your phone got through');
  await desk.keyboard.press('Escape');

  await press(tile(desk, /Ёлкин 李.*Not connected/));
  await pick(desk, 'Credit a student on the roster', 'Vera Forgetful');
  await sees(desk, 'Credited to Vera Forgetful');
  await expectFits(desk);
  await press(button(desk, 'Get them in on another phone'));
  const phone = await openPhone(`/join/${await desk.getByRole('dialog').getByTestId('code').textContent()}`);
  await press(button(phone, 'Carry on here'));
  await sees(phone, `You are in, ${guest.name}`);
  await desk.keyboard.press('Escape');
  await expectFocusOn(tile(desk, /Ёлкин 李.*Ready/));

  await lesson.guest('Константин Преображенский');
  await press(button(desk, 'Start round 1'));
  await press(button(desk, 'Pause'));
  await press(button(desk, 'Resume'));
  await button(desk, 'Pause').waitFor();
  await expectAccessible(desk);
  await press(button(desk, 'End the round'));
  await press(inDialog(desk, 'End the round'));
  await sees(desk, 'Round 1 has ended');
});

test('a student on the roster signs in on the way, is seated in the round under way, and catches up after being away', async () => {
  const password = 'a long enough password';
  const lesson = await newLesson(server, { allowGuests: false });
  const early = await lesson.student();
  const late = await server.person('STUDENT', { password });
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { gamesEach: 4 });
  await doTasks(early);

  const phone = await openPhone(`/join/${lesson.code}`);
  await press(phone.getByRole('link', { name: 'Sign in with a password' }));
  await type(phone.getByLabel('Username'), late.username);
  await type(phone.getByLabel('Password'), password);
  await press(button(phone, 'Sign in'));
  await button(phone, 'Take a card').waitFor();

  await setInView(phone, false);
  for (let game = 0; game < 3; game++) {
    const running = (await late.get(MOVES)).find(({ kind }) => kind === 'MOVE');
    await late.get(LEAVE, running.game);
    await lesson.settled();
  }
  await sees(phone, '2 more games have ended since. You won 0.');
  await expectFits(phone);
  await press(button(phone, 'Catch up'));
  await phone.getByText('Game 4 of 4').waitFor();
  await button(phone, 'Take a card').waitFor();
  await lesson.do('lessonClose');
  await press(button(phone, 'Continue'));
  await sees(phone, 'The lesson is over');
});

test("the podium replaces a QR left up for latecomers, and the next round begins from the last one's settings", async () => {
  const lesson = await newLesson(server);
  await lesson.guest();
  await lesson.start('TWENTY_ONE_IN_PAIRS', { gamesEach: 6, turnSeconds: 45 });
  const screen = await browser.open(lesson.teacher, `/projector/${lesson.id}`);
  const qr = screen.getByRole('img', { name: 'QR code for joining' });
  await press(screen.getByRole('checkbox', { name: 'QR code' }));
  await qr.waitFor();
  await lesson.do('roundEnd');
  await qr.waitFor({ state: 'detached' });
  await sees(screen, 'Most wins');

  await press(button(screen, 'New round'));
  expect(await screen.getByLabel('Games each').inputValue()).toBe('6');
  await press(screen.getByRole('radio', { name: 'Greed at tables' }));
  expect(await screen.getByLabel('Games each').inputValue()).toBe('1');
  await type(screen.getByLabel('Games each'), '2');
  await press(button(screen, 'Start round 2'));
  await button(screen, 'Pause').waitFor();
  expect(await lesson.read('latestRound { gamesEach turnSeconds }')).toEqual({
    latestRound: { gamesEach: 2, turnSeconds: 45 },
  });
});
