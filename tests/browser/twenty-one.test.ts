import { expect, test } from 'vitest';
import { button, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { DEAL, LEAVE, READ, START, TAKE, TASKS } from '../support/actors/twenty-one.ts';
import { expectAccessible, expectFits, hears } from './access.ts';
import { expectFocusOn, pick, press } from './keyboard.ts';
import { dealByKeys, handOf, holds, shows } from './table.ts';

const server = useServer();
const browser = useBrowser(server);

test('a teacher, a student and a dealer play a whole game with a tie, each in their own browser', async () => {
  const ada = await server.person('STUDENT', { name: 'Ada' });
  const teacher = await browser.open(await server.person('TEACHER', { name: 'Tom' }));
  const student = await browser.open(ada, '/', { viewport: PHONE });
  const dealer = await browser.open(await server.person('DEALER'), '/', { viewport: PHONE });
  await sees(student, 'No game just now');
  await sees(dealer, 'Nobody is waiting for a card');

  await press(button(teacher, 'Start the game'));
  await sees(teacher, 'Pick a student from the list.');
  await pick(teacher, 'Student', 'Ada');
  await press(teacher.getByRole('radio', { name: 'A dealer' }));
  await expectAccessible(teacher);
  await press(button(teacher, 'Start the game'));
  await shows(student, 'Your turn');
  await press(button(teacher, 'Process diagram'));
  const step = () => teacher.locator('[aria-current=step]').allTextContents();
  await expect.poll(step).toEqual([expect.stringMatching(/Student:\s+Take or stand/)]);

  await press(button(student, 'Take a card'));
  await shows(teacher, 'Waiting for the dealer');
  await expect.poll(step).toEqual([expect.stringMatching(/Dealer:\s+Enter a card/)]);
  await hears(dealer, 'A card for Ada');
  await press(button(dealer, 'King (10)'));
  await expectAccessible(dealer);
  await press(button(dealer, 'Deal King (10) to Ada'));
  await hears(dealer, 'Your card for Ada counted.');
  await holds(student, 'Ada', 'King (10)');
  await hears(student, 'Ada: King (10). Sum 10. Tom: no cards. Tom to move');
  await hears(teacher, 'Ada: 1 card face down. Tom: no cards. Your turn');
  await expectFocusOn(button(student, 'Take a card'));
  await holds(teacher, 'Ada', '1 card face down');
  expect(await handOf(teacher, 'Ada').textContent()).not.toMatch(/\d/);

  await press(button(teacher, 'Take a card'));
  await dealByKeys(dealer, 'Tom', '10');
  await press(button(student, 'Stand'));
  await press(button(teacher, 'Stand'));
  for (const page of [student, teacher]) {
    await sees(page, 'Hand 1 was a tie at 10');
    expect(await page.getByTestId('tie').getByRole('img', { name: '10' }).count()).toBe(2);
  }

  await press(button(student, 'Take a card'));
  await dealByKeys(dealer, 'Ada', '11');
  await holds(teacher, 'Ada', '1 card face down');
  await expectAccessible(teacher);
  await press(button(teacher, 'Take a card'));
  await dealByKeys(dealer, 'Tom', '7');
  await press(button(student, 'Stand'));
  await press(button(teacher, 'Stand'));
  await shows(student, 'You won');
  await shows(teacher, 'You lost');
  await holds(teacher, 'Ada', '11');
  await sees(student, 'a 10 four times in nine');
  await hears(student, /Ada: 11.*Tom: 7.*You won/);
  await expectFocusOn(student.getByRole('heading', { name: 'You won' }));
  await expectFits(student);

  expect(await ada.get(TASKS)).toMatchObject([{ kind: 'ACKNOWLEDGE_RESULT' }]);
  await press(button(student, 'Got it'));
  await student.getByRole('link', { name: /Tom.*You won/ }).waitFor();
  expect(await ada.get(TASKS)).toEqual([]);
  await expectAccessible(student);

  await press(button(teacher, 'Play again'));
  await shows(student, 'Your turn');
  await holds(student, 'Ada', 'no cards');
  await press(button(student, 'Leave'));
  await expectFits(student);
  await press(inDialog(student, 'Leave'));
  await shows(teacher, 'You won');
  await sees(teacher, 'Ada left the game.');
  expect(await button(teacher, 'Play again').count()).toBe(0);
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

  await press(dealer.getByRole('button', { name: /^Cai/ }));
  await button(dealer, '9').waitFor();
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
  await press(button(page, 'The rules of Greed'));
  await teacher.get(START, { input: { studentId: student.id } });
  await sees(page, 'Your turn');
  expect(page.url()).toMatch(/\/play$/);
  await press(inDialog(page, 'Close'));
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
  await listedIn('Your finished games');
  await press(button(page, 'Mark results as read'));
  await sees(page, 'Nobody is waiting for you.');
});

test('Back from a game far down a list finds the list as long as it was', async () => {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  for (let count = 0; count < 9; count++)
    await student.get(LEAVE, { id: (await teacher.get(START, { input: { studentId: student.id } })).id });
  const page = await browser.open(teacher);
  const ninth = page.getByRole('region', { name: 'Your finished games' }).getByRole('link').nth(8);
  await button(page, 'Show more').click();
  await ninth.click();
  await button(page, 'Moves and replay').waitFor();
  await page.goBack();
  await expect.poll(() => ninth.count()).toBe(1);
});

test('a finished game is replayed step by step, and its draws are checked over plain http', async () => {
  const [teacher, student] = [
    await server.person('TEACHER'),
    await server.person('STUDENT', { name: 'Eve' }),
  ];
  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  const page = await browser.open(student);
  await press(button(page, 'The rules of Twenty-one').and(page.locator('h1 + *')));
  await sees(page, 'This is not blackjack');
  await expectFits(page);
  await student.get(TAKE, { id });
  await hears(page, `${teacher.name} to move`);
  await page.keyboard.press('Escape');
  await teacher.get(TAKE, { id });
  const { seats, fairness } = await teacher.get(LEAVE, { id });
  const [card] = seats[0].cards;

  await press(button(page, 'Moves and replay'));
  await holds(page, 'Eve', 'no cards');
  await shows(page, 'Eve to move');
  await press(button(page, 'Process diagram'));
  const step = () => page.locator('li[aria-current=step]').allTextContents();
  await expect.poll(step).toEqual([expect.stringMatching(/Student:\s+Take or stand/)]);
  await press(button(page, 'Next step'));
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
  await press(button(page, 'Check the draws'));
  await sees(page, 'the fingerprint that this browser saw');
  await sees(page, 'Every draw follows from the seed: 2 checked.');
  await expectFits(page);
  await page.evaluate(() =>
    document.addEventListener('copy', ({ target }) => (window.copied = target.value)),
  );
  await press(button(page, 'Copy the seed'));
  await sees(page, 'Copied');
  expect(await page.evaluate(() => window.copied)).toBe(fairness.seed);

  const latecomer = await browser.open(teacher, `/game/${id}`);
  await press(button(latecomer, 'Check the draws'));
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
  await press(button(page, 'Check the draws'));
  await sees(page, 'The seed does not match the fingerprint.');
  await sees(page, 'Draw 1 does not follow from the seed.');
});
