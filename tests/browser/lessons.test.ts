import { expect, test } from 'vitest';
import { button, expectAccessible, PHONE, pick, sees, useBrowser } from '../support/browser.ts';
import { doTasks, newLesson } from '../support/lessons.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const browser = useBrowser(server);

const AWKWARD = '<img src=x onerror=alert(1)>';
const openPhone = (path, person = null) => browser.open(person, path, { viewport: PHONE });
const tile = (desk, name) => desk.getByRole('listitem').getByRole('button', { name });

async function joinByName(phone, name) {
  await phone.getByLabel('Your name').fill(name);
  await button(phone, 'Join').click();
  await sees(phone, `You are in, ${name}`);
}

test('a teacher runs a round from the projector, and a guest plays it from game to game', async () => {
  const screen = await browser.open(await server.person('TEACHER'), '/lessons');
  await sees(screen, 'No lessons yet');
  await expectAccessible(screen);
  await button(screen, 'Open the lesson').click();
  await screen.getByRole('link', { name: 'Projector' }).click();
  await sees(screen, 'and enter the code');
  const code = (await screen.getByTestId('code').textContent()).toLowerCase();

  const phone = await openPhone('/join');
  await phone.getByLabel('Code').fill('oooooo');
  await button(phone, 'Continue').click();
  await sees(phone, 'No open lesson has this code');
  await phone.getByLabel('Code').fill(` ${code} `);
  await button(phone, 'Continue').click();
  await joinByName(phone, AWKWARD);
  await phone.reload();
  await sees(phone, 'How to play: Twenty-one');
  await expectAccessible(phone);
  await sees(screen, AWKWARD);
  await expectAccessible(screen);

  await button(screen, 'New round').click();
  await screen.getByRole('radio', { name: 'Greed at tables' }).check();
  await sees(phone, 'How to play: Greed');
  await screen.getByRole('radio', { name: 'against the teacher' }).check();
  await screen.getByLabel('Games each').fill('2');
  await button(screen, 'Start round 1').click();

  await button(phone, 'Stand').click();
  await sees(screen, '1 game waits for you');
  expect(await screen.getByTestId('sum').count()).toBe(0);
  await button(screen, 'Show my cards').click();
  await screen.getByTestId('sum').waitFor();
  await screen.keyboard.press('t');
  await sees(screen, /you have \d+/);
  await expectAccessible(screen);
  await screen.keyboard.press('s');
  await sees(screen, '1 of 2 games played');
  await screen.keyboard.press('Escape');
  await button(screen, 'Show my cards').waitFor();

  await button(phone, 'Next game').waitFor();
  await phone.getByText('Game 2 of 2').waitFor();
  await button(screen, 'End the round').click();
  await screen.getByRole('dialog').getByRole('button', { name: 'End the round' }).click();
  await button(phone, 'Continue').click();
  await sees(phone, 'Round 1 has ended');
});

test('at the desk a teacher tests a phone, links a guest and gets them in on another phone', async () => {
  const lesson = await newLesson(server);
  await server.person('STUDENT', { name: 'Vera Forgetful' });
  const guest = await lesson.guest('Ёлкин 李');
  // Another device lands in the running lesson.
  const desk = await browser.open(lesson.teacher, '/');
  await button(desk, 'Test with my phone').click();
  await sees(desk, 'firewall');
  await expectAccessible(desk);
  await sees(
    await openPhone(`http://${await desk.getByTestId('test-address').textContent()}`),
    'This phone gets through',
  );
  await sees(desk, 'Your phone got through');
  await desk.keyboard.press('Escape');

  await tile(desk, /Ёлкин 李.*Not connected/).click();
  await pick(desk, 'Credit a student on the roster', 'Vera Forgetful');
  await sees(desk, 'Credited to Vera Forgetful');
  await button(desk, 'Get them in on another phone').click();
  const phone = await openPhone(`/join/${await desk.getByRole('dialog').getByTestId('code').textContent()}`);
  await button(phone, 'Carry on here').click();
  await sees(phone, `You are in, ${guest.name}`);
  await desk.keyboard.press('Escape');
  await tile(desk, /Ёлкин 李.*Ready/).waitFor();
  await expectAccessible(desk);
});

test('a student on the roster signs in on the way, and is seated in the round that is under way', async () => {
  const password = 'a long enough password';
  const lesson = await newLesson(server, { allowGuests: false });
  const early = await lesson.student();
  const { username } = await server.person('STUDENT', { password });
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER');
  await doTasks(early);

  const phone = await openPhone(`/join/${lesson.code}`);
  await phone.getByRole('link', { name: 'Sign in with a password' }).click();
  await phone.getByLabel('Username').fill(username);
  await phone.getByLabel('Password').fill(password);
  await button(phone, 'Sign in').click();
  await button(phone, 'Take a card').waitFor();
  await lesson.do('lessonClose');
  await button(phone, 'Continue').click();
  await sees(phone, 'The lesson is over');
});

test("the debrief replaces a QR left up for latecomers, and the next round begins from the last one's settings", async () => {
  const lesson = await newLesson(server);
  await lesson.guest();
  await lesson.start('TWENTY_ONE_IN_PAIRS', { gamesEach: 6, turnSeconds: 45 });
  const screen = await browser.open(lesson.teacher, `/projector/${lesson.id}`);
  const qr = screen.getByRole('img', { name: 'QR code for joining' });
  await screen.getByRole('checkbox', { name: 'QR code' }).check();
  await qr.waitFor();
  await lesson.do('roundEnd');
  await qr.waitFor({ state: 'detached' });
  expect(await screen.getByRole('checkbox', { name: 'Debrief' }).isChecked()).toBe(true);

  await button(screen, 'New round').click();
  expect(await screen.getByLabel('Games each').inputValue()).toBe('6');
  await screen.getByRole('radio', { name: 'Greed at tables' }).check();
  expect(await screen.getByLabel('Games each').inputValue()).toBe('1');
  await screen.getByLabel('Games each').fill('2');
  await button(screen, 'Start round 2').click();
  await button(screen, 'Pause').waitFor();
  expect(await lesson.read('latestRound { gamesEach turnSeconds }')).toEqual({
    latestRound: { gamesEach: 2, turnSeconds: 45 },
  });
});
