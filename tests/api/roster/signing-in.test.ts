import { describe, expect, test } from 'vitest';
import {
  BY_CODE,
  BY_PASSWORD,
  cardFor,
  CARDS,
  CHANGE_PASSWORD,
  CREATE_TOKEN,
  ERASE,
  ME,
  MOVE,
  reasonOf,
  RESET,
  REVOKE,
  SET_ACTIVE,
  signInWithCode,
} from '../../support/actors/roster.ts';
import { useServer } from '../../support/server.ts';
import { dealerGame, LEAVE, TAKE, WATCH } from '../../support/actors/twenty-one.ts';

const server = useServer();
const codeRefusal = (code) => server.client().refusal(BY_CODE, { code });
const SESSIONS = '{ mySessions { nodes { id byCard current } } }';

describe('a sign-in card', () => {
  test('signs in by its code alone, however it is typed, and is stored only as a hash', async () => {
    const student = await server.person('STUDENT');
    const code = await cardFor(server.admin, student);
    expect(code).toMatch(/^([^01258BGILOQSVZ\W]{4}-){3}\w{4}$/);
    const inCyrillic = code.replace(/[ACEHKMPTX]/g, (letter) => 'асенкмртх'['ACEHKMPTX'.indexOf(letter)]);
    for (const typed of [code, ` ${code.toLowerCase().replaceAll('-', ' ')}`, inCyrillic]) {
      expect((await (await signInWithCode(server, typed)).get(ME)).id).toBe(student.id);
    }
    expect((await server.signIn(student.username, code)).id).toBe(student.id);
    expect([await codeRefusal(''), await codeRefusal(code.slice(1))]).toEqual([
      'UNAUTHENTICATED',
      'UNAUTHENTICATED',
    ]);
    const rows = await server.services().database.query('SELECT * FROM "User"');
    expect(JSON.stringify([rows, server.logLines])).not.toMatch(new RegExp(code.replaceAll('-', '-?')));
  });

  test('when reissued ends the old card, its sessions and tokens, and its owner sees who did it', async () => {
    const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
    const lost = await cardFor(teacher, student);
    const finder = await signInWithCode(server, lost);
    const script = server.client((await finder.get(CREATE_TOKEN, { name: 'x' })).token);
    expect(await finder.get('{ me { lastReissue { by } } }')).toEqual({ lastReissue: null });

    const owner = await signInWithCode(server, await cardFor(teacher, student));
    expect([await codeRefusal(lost), await finder.get(ME), await script.get(ME)]).toEqual([
      'UNAUTHENTICATED',
      null,
      null,
    ]);
    expect(await owner.get('{ me { lastReissue { by } } }')).toEqual({ lastReissue: { by: teacher.name } });
  });

  test('is made only for those without a way in, when so asked', async () => {
    const [has, lacks] = [
      await server.person('STUDENT', { password: 'their own words' }),
      await server.person('STUDENT'),
    ];
    expect(await server.admin.get(CARDS, { ids: [has.id, lacks.id], onlyMissing: true })).toMatchObject([
      { userId: lacks.id },
    ]);
    expect(await has.get(ME)).not.toBeNull();
  });

  test('shows its issuer among the sessions, until its owner sets a password', async () => {
    const student = await server.person('STUDENT');
    const code = await cardFor(server.admin, student);
    const [issuer, owner] = [await signInWithCode(server, code), await signInWithCode(server, code)];
    expect((await owner.get(SESSIONS)).nodes).toMatchObject([
      { byCard: true, current: true },
      { byCard: true, current: false },
    ]);

    await owner.ask(CHANGE_PASSWORD, { new: 'mine alone now' });
    expect([await issuer.get(ME), await codeRefusal(code)]).toEqual([null, 'UNAUTHENTICATED']);
    expect(
      await server.client().refusal(BY_PASSWORD, { username: student.username, password: 'mine alone now' }),
    ).toBeUndefined();
    expect(await reasonOf(owner, CHANGE_PASSWORD, { new: 'without the old one' })).toBe('WRONG_PASSWORD');
  });

  test('cannot be issued, nor a password, for an opponent at Twenty-one, even by an admin', async () => {
    const { teacher, student, id } = await dealerGame(server);
    await server.admin.ask(MOVE, { ids: [teacher.id], to: 'administrators' });
    expect(await reasonOf(teacher, CARDS, { ids: [student.id] })).toBe('PLAYING_THEM');
    expect(await reasonOf(teacher, RESET, { id: student.id, password: 'let me peek' })).toBe('PLAYING_THEM');
    await teacher.ask(LEAVE, { id });
    expect(await teacher.refusal(CARDS, { ids: [student.id] })).toBeUndefined();
  });
});

describe('an API token', () => {
  test('acts as its owner, is listed without its secret, and stops when revoked', async () => {
    const teacher = await server.person('TEACHER');
    const { token, apiToken } = await teacher.get(CREATE_TOKEN, { name: 'Gradebook' });
    const script = server.client(token);
    expect(await script.refusal(CARDS, { ids: [] })).toBeUndefined();
    expect((await teacher.get('{ myApiTokens { nodes { id name readOnly } } }')).nodes).toEqual([
      { id: apiToken.id, name: 'Gradebook', readOnly: false },
    ]);
    expect(await server.admin.refusal(REVOKE, { id: apiToken.id })).toBe('NOT_FOUND');
    await teacher.ask(REVOKE, { id: apiToken.id });
    expect(await script.get(ME)).toBeNull();
  });

  test('that is read-only can read but not change, nor make a fuller one, on either transport', async () => {
    const script = server.client(
      (await server.admin.get(CREATE_TOKEN, { name: 'Reports', readOnly: true })).token,
    );
    expect((await script.get(ME)).id).toBe(server.admin.id);
    expect(await reasonOf(script, CREATE_TOKEN, { name: 'More' })).toBe('READ_ONLY');
    expect((await script.sendOverSocket(CREATE_TOKEN, { name: 'More' })).errors[0].extensions.reason).toBe(
      'READ_ONLY',
    );
  });
});

test.each([
  ['a new card', ({ id }) => server.admin.ask(CARDS, { ids: [id] })],
  ['a password reset', ({ id }) => server.admin.ask(RESET, { id, password: 'another password' })],
  ['deactivation', ({ id }) => server.admin.ask(SET_ACTIVE, { ids: [id], active: false })],
  ['erasure', ({ id }) => server.admin.ask(ERASE, { id })],
  [
    'revoking the session',
    async (student) => student.ask(REVOKE, { id: (await student.get(SESSIONS)).nodes[0].id }),
  ],
])('after %s an open socket is closed and gets no further frame', async (_, endAccess) => {
  const { student, dealer, id } = await dealerGame(server);
  const { version } = await student.get(TAKE, { id });
  const watching = student.subscribe(WATCH, { id });
  await watching.until();

  await endAccess(student);
  await dealer.send(
    'mutation ($id: ID!, $version: Int!) { twentyOneDealCard(gameId: $id, points: 9, version: $version) { id } }',
    { id, version },
  );
  await expect.poll(() => student.closeCodes).toEqual([4403]);
  expect(watching.frames.map(({ data }) => data?.game.version)).toEqual([version]);
});

test('a dealer moved out of the group keeps the socket and loses the task', async () => {
  const { student, dealer, id } = await dealerGame(server);
  await student.ask(TAKE, { id });
  const tasks = dealer.subscribe('subscription { myTasks { kind } }');
  await tasks.until((list) => list.length > 0);
  await server.admin.ask(MOVE, { ids: [dealer.id], from: 'department-head', to: 'students' });
  await tasks.until((list) => list.length === 0);
  expect(dealer.closeCodes).toEqual([]);
});
