import { expect, test } from 'vitest';
import { BY_CODE, cardFor, importFile, MOVE, reasonOf, signInWithCode } from '../../support/actors/roster.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const ISSUE = `mutation ($ids: [ID!]!, $replaceUnprinted: Boolean) {
  signInCardsIssue(userIds: $ids, onlyMissing: true, untilPrinted: true, replaceUnprinted: $replaceUnprinted) { code } }`;
const MARK = 'mutation ($codes: [String!]!) { signInCardsMarkPrinted(codes: $codes) }';
const waiting = async (client) =>
  (await client.get('{ signInCardsToPrint { nodes { name classes code } } }')).nodes;
const codesOf = (cards) => cards.map(({ code }) => code);

async function newCard() {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  const { prisma } = server.services().database;
  await prisma.user.update({ where: { id: student.id }, data: { passwordHash: null } });
  const ids = [student.id];
  const [{ code }] = await teacher.get(ISSUE, { ids });
  return { teacher, student, ids, code };
}

test('cards wait by class through more cards, a second tap and a restart, and no table holds a code', async () => {
  const teacher = await server.person('TEACHER');
  const { people } = await importFile(teacher, 'Name,Class\nAnn Ten,10A\nZoe Nine,9A\nBo Nine,9A');
  const ids = people.map(({ id }) => id);
  const [first, again] = await Promise.all([1, 2].map(() => teacher.get(ISSUE, { ids: ids.slice(0, 2) })));
  expect(again).toEqual(first);
  await teacher.ask(ISSUE, { ids: ids.slice(2) });
  await server.restart();

  const cards = await waiting(teacher);
  expect(cards.map(({ classes, name }) => `${classes} ${name}`)).toEqual([
    '9A Bo Nine',
    '9A Zoe Nine',
    '10A Ann Ten',
  ]);
  expect(codesOf(cards)).toEqual(expect.arrayContaining(codesOf(first)));
  const { query } = server.services().database;
  const stored = JSON.stringify([
    await query('SELECT * FROM "User"'),
    await query('SELECT * FROM "Session"'),
  ]);
  for (const secret of [teacher.token, ...codesOf(cards)]) expect(stored).not.toContain(secret);

  expect(await teacher.get(MARK, { codes: codesOf(cards) })).toEqual([]);
  expect([await waiting(teacher), await teacher.get(ISSUE, { ids, replaceUnprinted: true })]).toEqual([
    [],
    [],
  ]);
  await signInWithCode(server, cards[0].code);
});

test('another session learns that a card is unprinted, never its code, and replaces it only when told to', async () => {
  const { teacher, student, ids, code } = await newCard();
  const { admin } = server;
  const UNPRINTED = '{ users(cardUnprinted: true) { nodes { id cardUnprinted } } }';
  expect((await admin.get(UNPRINTED)).nodes).toEqual([{ id: student.id, cardUnprinted: true }]);
  expect([await waiting(admin), await admin.get(ISSUE, { ids })]).toEqual([[], []]);

  const [fresh] = await admin.get(ISSUE, { ids, replaceUnprinted: true });
  expect([await waiting(teacher), await teacher.get(MARK, { codes: [code] })]).toEqual([[], [code]]);
  expect(await reasonOf(server.client(), BY_CODE, { code })).toBe('WRONG_CARD_CODE');
  expect(codesOf(await waiting(admin))).toEqual([fresh.code]);
  const owner = await signInWithCode(server, fresh.code);
  expect(await owner.get('{ me { lastReissue { by } } }')).toEqual({ lastReissue: null });
});

test.each([
  ['used', ({ code }) => signInWithCode(server, code)],
  ['replaced', ({ student }) => cardFor(server.admin, student)],
  ['voided by a staff role', ({ ids }) => server.admin.ask(MOVE, { ids, to: 'teachers' })],
])('a card that was %s waits no longer', async (_how, act) => {
  const made = await newCard();
  expect(codesOf(await waiting(made.teacher))).toEqual([made.code]);
  await act(made);
  expect(await waiting(made.teacher)).toEqual([]);
});
