import { expect, test } from 'vitest';
import { loadDice } from '../../support/actors/dice.ts';
import { classmates, startGreed, THROW } from '../../support/actors/greed.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { DEAL, LEAVE, onGame, READ, STAND, START, TAKE } from '../../support/actors/twenty-one.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../../support/browser.ts';
import { useServer } from '../../support/server.ts';
import { dealByKeys, shows } from '../table.ts';

const server = useServer();
const browser = useBrowser(server);
const seconds = (count) => server.clock.advance(count * 1000);

async function newGame(input, name = 'Ada') {
  const [teacher, student] = [
    await server.person('TEACHER', { name: 'Tom' }),
    await server.person('STUDENT', { name }),
  ];
  const { id } = await teacher.get(START, { input: { studentId: student.id, ...input } });
  return { teacher, student, id };
}

test('the starter goes on without someone who never answers, who is told and not seated again', async () => {
  const [host, silent, keen] = await classmates(server, 3);
  const { id } = await startGreed(host, [silent, host, keen]);
  const page = await browser.open(host, `/game/${id}`, { viewport: PHONE });
  const late = await browser.open(silent, `/game/${id}`);
  const guest = await browser.open(keen);
  await shows(late, 'You are invited');
  await button(guest, 'Join').click();
  await button(guest, 'Bank').waitFor();
  await button(page, 'Go on without them').click();
  await shows(page, 'Your turn');
  await sees(late, 'did not answer, so the game goes on without them.');

  loadDice('111111');
  await host.get(THROW, { id });
  await shows(late, 'You did not join');
  await shows(guest, 'You lost');
  await button(page, 'Play again').click();
  await sees(guest, 'invites you to Greed.');
  await button(guest, 'Play again').click();
  await page.getByRole('region', { name: 'The way to 3000' }).getByText('Not entered yet').waitFor();
  expect(await page.getByRole('region', { name: 'The way to 3000' }).getByRole('listitem').count()).toBe(2);
});

test('a teacher goes on without a student who never came, once told what it costs them', async () => {
  const [teacher, [absent, keen]] = [await server.person('TEACHER'), await classmates(server, 2)];
  const { id } = await startGreed(teacher, [absent, keen]);
  const page = await browser.open(teacher, `/game/${id}`);
  await button(page, 'Go on without them').click();
  await sees(page, 'It counts as leaving');
  await inDialog(page, 'Go on without them').click();
  await shows(page, `${keen.name} to move`);
});

test("the table, the result and the replay name the clock, and a dealer's timeout as the dealer's", async () => {
  await server.person('DEALER');
  const { teacher, student, id } = await newGame({ turnSeconds: 600, cardSource: 'DEALER' });
  const page = await browser.open(student, `/game/${id}`, { viewport: PHONE });
  await shows(page, 'Your turn');
  await seconds(600);
  await sees(page, 'Ada ran out of time, which counts as standing.');
  await teacher.get(TAKE, { id });
  loadDice('6');
  await seconds(600);
  await sees(page, 'The dealer ran out of time, so the card was drawn at random.');
  await teacher.get(STAND, { id });
  await sees(page, 'Ada ran out of time, which counts as standing. 11 beats 0.');
  await button(page, 'Moves and replay').click();
  await button(page, /Tom gets 11.*The dealer ran out of time/).waitFor();

  // The student is still reading when the next game's clock starts.
  const next = await teacher.get(onGame('gameRematch'), { id });
  await page.waitForURL(`/game/${next.id}`);
  await shows(page, 'Your turn');
  await seconds(600 * 4);
  await sees(page, 'If time runs out again, you are out of the game.');
  await seconds(600);
  await sees(page, 'Ada ran out of time too often, and is out of the game.');
});

test('a running clock is not missed on another page, or on a result or its replay in a lesson', async () => {
  const { student, id } = await newGame({ turnSeconds: 600 });
  const page = await browser.open(student, '/account');
  await page.getByRole('timer').waitFor();
  await page.getByRole('link', { name: 'Open' }).click();
  await page.waitForURL(`/game/${id}`);

  const lesson = await newLesson(server);
  const guest = await lesson.guest();
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { turnSeconds: 600, gamesEach: 3 });
  const phone = await browser.open(guest, `/lesson/${lesson.id}`);
  await shows(phone, 'Your turn');
  await guest.get(LEAVE, { id: (await lesson.round()).games[0].id });
  await phone.getByTestId('dock').getByRole('button', { name: /^Stay/ }).click();
  await seconds(30);
  await shows(phone, 'Your turn');
  await guest.get(LEAVE, { id: (await lesson.round()).games[1].id });
  await button(phone, 'Moves and replay').click();
  await sees(phone, 'The game starts.');
  await seconds(30);
  await shows(phone, 'Your turn');
});

test("a tab in the background, which is not painted, goes on when the next game's clock starts", async () => {
  const lesson = await newLesson(server);
  const guest = await lesson.guest();
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { turnSeconds: 600, gamesEach: 2 });
  const phone = await browser.open(guest, `/lesson/${lesson.id}`);
  await shows(phone, 'Your turn');
  await phone.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    window.requestAnimationFrame = () => 0;
  });
  await guest.get(LEAVE, { id: (await lesson.round()).games[0].id });
  await expect.poll(() => phone.title()).not.toMatch('Your turn');
  await seconds(30);
  await expect.poll(() => phone.title()).toMatch('Your turn');
});

test('a dealer is told truly whether a card counted, and players that no dealer is left', async () => {
  const [dealer, rival] = [await server.person('DEALER'), await server.person('DEALER')];
  const games = [];
  for (const name of ['Bea', 'Cai', 'Dov']) {
    const game = await newGame({ cardSource: 'DEALER' }, name);
    await seconds(1);
    games.push({ ...game, version: (await game.student.get(TAKE, { id: game.id })).version });
  }
  const [bea, cai, dov] = games;
  const page = await browser.open(dealer, '/deal', { viewport: PHONE });
  const sent = new Set();
  await page.route('/graphql', async (route) => {
    const { operationName, query, variables } = route.request().postDataJSON();
    if (operationName !== 'Deal' || sent.has(variables.gameId)) return route.continue();
    sent.add(variables.gameId);
    // Bea's card arrives and its answer is lost. Cai's is lost on the way, and another dealer gets in.
    await (variables.gameId === bea.id
      ? dealer.ask(query, variables)
      : rival.get(DEAL, { id: cai.id, version: cai.version, points: 6 }));
    return route.abort();
  });
  await dealByKeys(page, 'Bea', 'j');
  await sees(page, 'Your card for Bea counted.');
  await dealByKeys(page, 'Cai', '9');
  await sees(page, 'Your card for Cai did not count');
  await sees(page, 'A card for Dov');
  await page.keyboard.type('16');
  await button(page, 'No card is worth 16').waitFor();
  expect(await page.getByTestId('toast').count()).toBe(0);
  expect((await bea.student.get(READ, { id: bea.id })).seats[0].cards).toEqual([10]);

  const student = await browser.open(dov.student);
  await shows(student, 'Waiting for the dealer');
  await student.getByRole('navigation').getByRole('link', { name: /^Play/ }).click();
  await student.getByRole('link', { name: /Tom.*Waiting for the dealer/ }).waitFor();
  for (const userId of await server.services().roster.directory.dealerIds(null))
    await server.admin.ask(
      `mutation { groupRemoveMember(groupId: "department-head", userId: "${userId}") { id } }`,
    );
  await student.getByRole('link', { name: /Tom.*No dealer is left/ }).waitFor();
});
