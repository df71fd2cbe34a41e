import { expect, test } from 'vitest';
import { button, expectAccessible, PHONE, pick, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { DEAL, LEAVE, READ, START, TAKE, TASKS } from '../support/twenty-one.ts';
import { dealByKeys, handOf, holds, inDialog, shows } from './table.ts';

const server = useServer();
const browser = useBrowser(server);

test('a teacher, a student and a dealer play a whole game with a tie, each in their own browser', async () => {
  const ada = await server.person('STUDENT', { name: 'Ada' });
  const teacher = await browser.open(await server.person('TEACHER', { name: 'Tom' }));
  const student = await browser.open(ada, '/', { viewport: PHONE });
  const dealer = await browser.open(await server.person('DEALER'), '/', { viewport: PHONE });
  await sees(student, 'No game just now');
  await sees(dealer, 'Nobody is waiting for a card');

  await button(teacher, 'Start the game').click();
  await sees(teacher, 'Pick a student from the list.');
  await pick(teacher, 'Student', 'Ada');
  await teacher.getByRole('radio', { name: 'A dealer' }).check();
  await expectAccessible(teacher);
  await button(teacher, 'Start the game').click();
  await shows(student, 'Your turn');
  await button(teacher, 'The process').click();
  const step = () => teacher.locator('[aria-current=step]').allTextContents();
  await expect.poll(step).toEqual([expect.stringMatching(/Student:\s+Take or stand/)]);

  await button(student, 'Take a card').click();
  await shows(teacher, 'Waiting for the dealer');
  await expect.poll(step).toEqual([expect.stringMatching(/Dealer:\s+Enter a card/)]);
  await button(dealer, 'King (10)').click();
  await expectAccessible(dealer);
  await button(dealer, 'Deal King (10) to Ada').click();
  await holds(student, 'Ada', '10');
  await holds(teacher, 'Ada', '1 card face down');
  expect(await handOf(teacher, 'Ada').textContent()).not.toMatch(/\d/);

  await button(teacher, 'Take a card').click();
  await dealByKeys(dealer, 'Tom', '0');
  await button(student, 'Stand').click();
  await button(teacher, 'Stand').click();
  for (const page of [student, teacher]) {
    await sees(page, 'Hand 1 was a tie at 10');
    expect(await page.getByTestId('tie').getByRole('img', { name: '10' }).count()).toBe(2);
  }

  await button(student, 'Take a card').click();
  await dealByKeys(dealer, 'Ada', 'a');
  await holds(teacher, 'Ada', '1 card face down');
  await expectAccessible(teacher);
  await button(teacher, 'Take a card').click();
  await dealByKeys(dealer, 'Tom', '7');
  await button(student, 'Stand').click();
  await button(teacher, 'Stand').click();
  await shows(student, 'You won');
  await shows(teacher, 'You lost');
  await holds(teacher, 'Ada', '11');
  await sees(student, 'a 10 four times in nine');
  expect(await student.getByTestId('announcer').textContent()).toMatch(/Ada: 11.*Tom: 7.*You won/);

  expect(await ada.get(TASKS)).toMatchObject([{ kind: 'ACKNOWLEDGE_RESULT' }]);
  await button(student, 'Got it').click();
  await student.getByRole('link', { name: /Tom.*You won/ }).waitFor();
  expect(await ada.get(TASKS)).toEqual([]);
  await expectAccessible(student);

  await button(teacher, 'Play again').click();
  await shows(student, 'Your turn');
  await holds(student, 'Ada', 'no cards');
  await button(student, 'Leave').click();
  await inDialog(student, 'Leave').click();
  await shows(teacher, 'You won');
  await sees(teacher, 'Ada left the game.');
});

test('the request that a dealer is answering stays put, and clears when another dealer answers it', async () => {
  const [teacher, rival] = [await server.person('TEACHER'), await server.person('DEALER')];
  const dealer = await browser.open(await server.person('DEALER'));
  async function asks(name) {
    const student = await server.person('STUDENT', { name });
    const { id } = await teacher.get(START, { input: { studentId: student.id, cardSource: 'DEALER' } });
    await server.clock.advance(1000);
    return { student, id, version: (await student.get(TAKE, { id })).version };
  }
  const [first, second] = [await asks('Bea'), await asks('Cai')];

  await dealer.getByRole('button', { name: /^Cai/ }).click();
  await dealer.keyboard.press('9');
  const third = await asks('Dov');
  await sees(dealer, 'Waiting for a card: 3');
  await rival.get(DEAL, { id: first.id, version: first.version, points: 6 });
  await sees(dealer, 'Waiting for a card: 2');
  await button(dealer, 'Deal 9 to Cai').waitFor();

  await rival.get(DEAL, { id: second.id, version: second.version, points: 6 });
  await sees(dealer, 'Cai no longer waits');
  await dealer.keyboard.press('Enter');
  await dealByKeys(dealer, 'Dov', 'q');
  await sees(dealer, 'Nobody is waiting for a card');
  expect((await third.student.get(READ, { id: third.id })).seats[0].cards).toEqual([10]);
});

test('a game that starts while a student reads the rules opens when they have finished', async () => {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  const page = await browser.open(student);
  await button(page, 'The rules of Greed').click();
  await teacher.get(START, { input: { studentId: student.id } });
  await sees(page, 'Your turn');
  expect(page.url()).toMatch(/\/play$/);
  await inDialog(page, 'Close').click();
  await shows(page, 'Your turn');
});

test('the teacher’s lists follow a game from running, to waiting, to finished', async () => {
  const [teacher, student] = [
    await server.person('TEACHER'),
    await server.person('STUDENT', { name: '<img src=x onerror=alert(1)>' }),
  ];
  const page = await browser.open(teacher);
  const listedIn = (name) =>
    page.getByRole('region', { name }).getByRole('link', { name: student.name }).waitFor();
  await sees(page, 'No finished games yet');

  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  await listedIn('Running');
  await student.get(TAKE, { id });
  await listedIn('Waiting for you');
  await student.get(LEAVE, { id });
  await listedIn('Finished games');
  await button(page, 'Mark results as read').click();
  await sees(page, 'Nobody is waiting for you.');
});

test('a finished game is replayed step by step, and its draws are checked over plain http', async () => {
  const [teacher, student] = [
    await server.person('TEACHER'),
    await server.person('STUDENT', { name: 'Eve' }),
  ];
  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  const page = await browser.open(student);
  await button(page, 'The rules of Twenty-one').and(page.locator('h1 + *')).click();
  await sees(page, 'This is not blackjack');
  await page.keyboard.press('Escape');
  await button(page, 'Take a card').click();
  await shows(page, `${teacher.name} to move`);
  await teacher.get(TAKE, { id });
  const { seats, fairness } = await teacher.get(LEAVE, { id });
  const [card] = seats[0].cards;

  await button(page, 'Moves and replay').click();
  await holds(page, 'Eve', 'no cards');
  await button(page, 'The process').click();
  const step = () => page.locator('li[aria-current=step]').allTextContents();
  await expect.poll(step).toEqual([expect.stringMatching(/Student:\s+Take or stand/)]);
  await button(page, 'Next step').click();
  await expect.poll(step).toEqual([expect.stringMatching(/Teacher:\s+Take or stand/)]);
  await sees(page, `Eve gets ${card}, making ${card}.`);
  await holds(page, 'Eve', String(card));
  await holds(page, teacher.name, 'no cards');
  await expectAccessible(page);

  expect(await page.evaluate(() => [isSecureContext, !!crypto.subtle, !!navigator.clipboard])).toEqual([
    false,
    false,
    false,
  ]);
  await button(page, 'Check the draws').click();
  await sees(page, 'the fingerprint that this browser saw');
  await sees(page, 'Every draw follows from the seed: 2 checked.');
  await page.evaluate(() =>
    document.addEventListener('copy', ({ target }) => (window.copied = target.value)),
  );
  await button(page, 'Copy the seed').click();
  await sees(page, 'Copied');
  expect(await page.evaluate(() => window.copied)).toBe(fairness.seed);

  const latecomer = await browser.open(teacher, `/game/${id}`);
  await button(latecomer, 'Check the draws').click();
  await sees(latecomer, 'This browser did not see the game running');

  // As if the server had published one commitment and then played from another seed.
  await page.evaluate(
    (gameId) => localStorage.setItem('facedown.commitments', JSON.stringify([[gameId, '00']])),
    id,
  );
  await page.route('/graphql', async (route) => {
    if (route.request().postDataJSON().operationName !== 'Draws') return route.continue();
    const history = { nodes: [{ drawn: [card === 6 ? 7 : 6] }], pageInfo: { hasNextPage: false } };
    return route.fulfill({ json: { data: { game: { history } } } });
  });
  await page.keyboard.press('Escape');
  await button(page, 'Check the draws').click();
  await sees(page, 'The seed does not match the fingerprint.');
  await sees(page, 'Draw 1 does not follow from the seed.');
});
