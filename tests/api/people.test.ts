import { describe, expect, onTestFinished, test } from 'vitest';
import { SESSION_MS } from '../../api/roster/sign-in/sessions.ts';
import { classmates } from '../support/actors/greed.ts';
import { startTestServer, useServer } from '../support/server.ts';
import { dealerGame, WATCH } from '../support/actors/twenty-one.ts';

const server = useServer();
const password = 'a long enough password';
const ME = '{ me { id } }';
const SIGN_IN =
  'mutation ($username: String!, $password: String!) { signIn(username: $username, password: $password) { token } }';
const CREATE = 'mutation ($input: UserCreateInput!) { userCreate(input: $input) { username name } }';

test('the set-up link makes one first account, and nothing else does', async () => {
  const empty = await startTestServer({ env: { FACEDOWN_ADMIN_PASSWORD: '' } });
  onTestFinished(empty.stop);
  const visitor = empty.client();
  const SET_UP = 'mutation ($input: SetUpInput!) { setUp(input: $input) { user { roles } } }';
  const input = { key: empty.setupKey(), username: 'first', name: 'First', password };
  expect(await visitor.refusal(SET_UP, { input: { ...input, key: 'guess' } })).toBe('FORBIDDEN');
  expect(await visitor.refusal(SET_UP, { input: { ...input, password: 'short' } })).toBe('BAD_INPUT');
  expect(await visitor.get('{ serverInfo { needsSetup } }')).toEqual({ needsSetup: true });

  const answers = await Promise.all(
    ['a', 'b'].map((username) => visitor.send(SET_UP, { input: { ...input, username } })),
  );
  expect(answers.flatMap(({ data }) => data?.setUp.user ?? [])).toEqual([{ roles: ['ADMIN', 'TEACHER'] }]);
  expect(await visitor.refusal(SET_UP, { input })).toBe('FORBIDDEN');
  expect(await visitor.get('{ serverInfo { needsSetup demo } }')).toEqual({ needsSetup: false, demo: false });
});

describe('signing in', () => {
  test('ignores the case of a username, and tells a wrong one and a wrong password the same', async () => {
    const { username } = await server.person('STUDENT', { password });
    const noPassword = await server.person('STUDENT');
    const attempt = (name, typed) => server.client().send(SIGN_IN, { username: name, password: typed });
    expect(await attempt(` ${username.toUpperCase()} `, password)).not.toHaveProperty('errors');
    const wrong = await attempt(username, password.toUpperCase());
    expect(wrong.errors[0].extensions.code).toBe('UNAUTHENTICATED');
    expect([await attempt('nobody', password), await attempt(noPassword.username, '')]).toEqual([
      wrong,
      wrong,
    ]);
  });

  test("gives the rest of the operation the new person's roles, and not the sender's", async () => {
    const { username } = await server.person('STUDENT', { password });
    const then = `mutation { signIn(username: "${username}", password: "${password}") { token }
      twentyOneStart(input: { studentId: "${server.admin.id}" }) { id } }`;
    expect(await server.admin.refusal(then)).toBe('FORBIDDEN');
  });

  test('leaves neither the password nor the token in the database or the log', async () => {
    const { token, id } = await server.signIn(
      (await server.person('STUDENT', { password })).username,
      password,
    );
    const { prisma } = server.services().database;
    const stored = await prisma.user.findUnique({ where: { id }, include: { sessions: true } });
    expect(stored.passwordHash).toMatch(/^\$argon2id\$/);
    for (const secret of [token, password])
      expect(JSON.stringify([stored, server.logLines])).not.toContain(secret);
  });
});

test('a change of password needs the current one, and ends every other session with its sockets', async () => {
  const { teacher, student, id, take } = await dealerGame(server);
  await server.admin.ask(`mutation { passwordReset(userId: "${teacher.id}", password: "${password}") }`);
  const [here, there] = [
    await server.signIn(teacher.username, password),
    await server.signIn(teacher.username, password),
  ];
  const watched = there.subscribe(WATCH, { id });
  await watched.until();
  const change = (current, next) =>
    here.refusal(`mutation { passwordChange(current: "${current}", new: "${next}") }`);
  expect([await change('wrong', 'another password'), await change(password, 'short')]).toEqual([
    'BAD_INPUT',
    'BAD_INPUT',
  ]);
  expect(await change(password, 'another password')).toBeUndefined();

  await take(student, 6);
  await expect.poll(() => there.closeCodes).toEqual([4403]);
  expect(watched.frames).toHaveLength(1);
  expect([await here.get(ME), await there.get(ME)]).toEqual([{ id: teacher.id }, null]);
  expect(await here.refusal(SIGN_IN, { username: teacher.username, password })).toBe('UNAUTHENTICATED');
});

test('a sign-out over the socket is answered, and then closes it', async () => {
  const person = await server.person('STUDENT');
  expect(await person.sendOverSocket('mutation { signOut }')).toEqual({ data: { signOut: true } });
  await expect.poll(() => person.closeCodes).toEqual([4403]);
});

test('a new person needs a free username and a name, and the refusals come in the documented order', async () => {
  const teacher = await server.person('TEACHER');
  const create = (input) =>
    teacher.refusal(CREATE, { input: { username: 'Peter', name: 'Peter', ...input } });
  expect(await create({ name: ' ', groupIds: ['teachers', 'nowhere'] })).toBe('NOT_FOUND');
  expect(await create({ name: ' ', groupIds: ['teachers'] })).toBe('FORBIDDEN');
  for (const input of [{ name: ' ' }, { name: 'x'.repeat(201) }, { username: 'a b' }, { password: 'short' }])
    expect(await create(input)).toBe('BAD_INPUT');
  const codes = await Promise.all(['Peter', 'PETER'].map((username) => create({ username })));
  expect(codes.filter(Boolean)).toEqual(['CONFLICT']);
});

test("the built-in groups' names are reserved in every language", async () => {
  for (const name of ['students', 'Преподаватели', '系主任'])
    expect(await server.admin.refusal(`mutation { groupCreate(name: "${name}") { id } }`)).toBe('CONFLICT');
});

test("a student sees classmates' names, nobody's username, and nobody else", async () => {
  const [ann, bo] = await classmates(server, 2);
  const stranger = await server.person('STUDENT');
  const visible = [
    { id: ann.id, username: ann.username },
    { id: bo.id, username: null },
  ];
  const people = '{ totalCount nodes { id username } }';
  const { users, group, user, searched } = await ann.ask(`{
    users ${people}
    group(id: "students") { members ${people} }
    user(id: "${stranger.id}") { id }
    searched: users(search: "${bo.username}") { totalCount }
  }`);
  for (const found of [users, group.members])
    expect(found).toEqual({ totalCount: 2, nodes: expect.arrayContaining(visible) });
  expect([user, searched.totalCount]).toEqual([null, 0]);
});

// Last, since it outlives every session.
test('a session lapses after 30 days, on an open subscription too', async () => {
  const { teacher, student, id } = await dealerGame(server);
  const watched = teacher.subscribe(WATCH, { id });
  await watched.until();
  await server.clock.advance(SESSION_MS - 1);
  expect(await teacher.get(ME)).not.toBeNull();
  await server.clock.advance(1);
  expect(await teacher.get(ME)).toBeNull();
  await server.services().play.commands.submit(id, 'SYSTEM', { type: 'LEAVE', ownerId: student.id });
  await expect.poll(() => watched.ended).toBe(true);
  expect(watched.frames).toHaveLength(1);
});
