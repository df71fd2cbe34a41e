import { expect, onTestFinished, test } from 'vitest';
import {
  BY_CODE,
  BY_PASSWORD,
  cardFor,
  DELETE_GROUP,
  ERASE,
  importFile,
  ME,
  MOVE,
  newGroup,
  PERSON,
  reasonOf,
  RESET,
  schoolCsv,
  SET_ACTIVE,
  signInWithCode,
  UPDATE,
  UPDATE_GROUP,
} from '../../support/actors/roster.ts';
import { useServer } from '../../support/server.ts';
import { dealerGame, READ } from '../../support/actors/twenty-one.ts';

const server = useServer();
const USERS = `query ($search: String, $groupId: ID, $active: Boolean, $canSignIn: Boolean, $after: String) {
  users(search: $search, groupId: $groupId, active: $active, canSignIn: $canSignIn, first: 2, after: $after) {
    totalCount managedIds nodes { name } pageInfo { hasNextPage endCursor } } }`;
const AUDIT = `query ($id: ID) { auditLog(userId: $id) { nodes {
  action actor { name } people { name erased } groupName role previous previousRole byImport } } }`;
const names = async (filter) => (await server.admin.get(USERS, filter)).nodes.map(({ name }) => name);

test('search ignores case in any script and takes wildcards as text', async () => {
  await importFile(server.admin, 'Ёлкин Пётр\n欧阳云舟\nZoë ÖSTBY\n100% Sure');
  expect(await names({ search: 'петр ЕЛК' })).toEqual(['Ёлкин Пётр']);
  expect(await names({ search: '云舟' })).toEqual(['欧阳云舟']);
  expect(await names({ search: 'ouyang' })).toEqual(['欧阳云舟']);
  expect(await names({ search: 'östby' })).toEqual(['Zoë ÖSTBY']);
  expect(await names({ search: '%' })).toEqual(['100% Sure']);
});

test('many are selected across pages and moved at once', async () => {
  const [from, to] = [await newGroup(server.admin, '7B'), await newGroup(server.admin, '8B')];
  const teacher = await server.person('TEACHER', { name: 'E Teacher', groupIds: [from] });
  await importFile(teacher, 'Name,Class\nA One,7b\nB Two,7b\nC Three,7b');
  const first = await teacher.get(USERS, { groupId: from });
  expect(await names({ groupId: from, after: first.pageInfo.endCursor })).toEqual(['C Three', 'E Teacher']);
  expect(await teacher.get(MOVE, { ids: first.managedIds, from, to })).toBe(3);
  expect(await names({ groupId: from })).toEqual(['E Teacher']);
  expect((await teacher.get(USERS, { groupId: to, canSignIn: false })).totalCount).toBe(3);
});

test('an edit changes all that it names or nothing', async () => {
  const [student, other] = [await server.person('STUDENT'), await server.person('STUDENT')];
  const clash = { name: 'Half Done', username: other.username.toUpperCase() };
  expect(await reasonOf(server.admin, UPDATE, { id: student.id, input: clash })).toBe('USERNAME_TAKEN');
  const input = { username: 'Fresh', groupIds: [await newGroup(server.admin, 'Chess')] };
  expect(await server.admin.get(UPDATE, { id: student.id, input })).toEqual({
    name: student.name,
    username: 'fresh',
    groups: [{ name: 'Chess' }],
  });
});

test("a group's role reaches its members at once, and goes with the group", async () => {
  const id = await newGroup(server.admin, 'Assistants');
  const member = await server.person([], { groupIds: [id] });
  await server.admin.ask(UPDATE_GROUP, { id, role: 'DEALER' });
  expect(await server.admin.get(UPDATE_GROUP, { id, name: 'ASSISTANTS' })).toEqual({
    name: 'ASSISTANTS',
    role: 'DEALER',
  });
  expect((await member.get(ME)).roles).toEqual(['DEALER']);
  await server.admin.ask(DELETE_GROUP, { id });
  expect((await member.get(ME)).roles).toEqual([]);
});

test('the built-in groups cannot be changed', async () => {
  expect(await reasonOf(server.admin, UPDATE_GROUP, { id: 'students', role: null })).toBe('BUILT_IN_GROUP');
  expect(await reasonOf(server.admin, DELETE_GROUP, { id: 'teachers' })).toBe('BUILT_IN_GROUP');
});

test('the last active admin cannot be removed by any road', async () => {
  const { admin } = server;
  const { id } = admin;
  const heads = await newGroup(admin, 'Heads', 'ADMIN');
  await admin.ask(MOVE, { ids: [id], from: 'administrators', to: heads });
  const roads = [
    [MOVE, { ids: [id], from: heads }],
    [UPDATE, { id, input: { groupIds: ['teachers'] } }],
    [UPDATE_GROUP, { id: heads, role: 'TEACHER' }],
    [DELETE_GROUP, { id: heads }],
    [SET_ACTIVE, { ids: [id], active: false }],
    [ERASE, { id }],
  ];
  for (const [query, variables] of roads)
    expect(await reasonOf(admin, query, variables), query).toBe('LAST_ADMIN');
});

test('the deactivated leave their games and cannot sign in until restored', async () => {
  const { teacher, student, id } = await dealerGame(server);
  const code = await cardFor(server.admin, student);
  await teacher.ask(SET_ACTIVE, { ids: [student.id], active: false });
  expect(await teacher.get(READ, { id })).toMatchObject({ status: 'FINISHED', winner: { id: teacher.id } });
  expect((await server.client().send(BY_CODE, { code })).errors[0].extensions).toMatchObject({
    code: 'UNAUTHENTICATED',
    reason: 'ACCOUNT_DEACTIVATED',
  });
  expect([await names({ search: student.username }), await names({ active: false })]).toEqual([
    [],
    [student.name],
  ]);

  await teacher.ask(SET_ACTIVE, { ids: [student.id], active: true });
  expect((await (await signInWithCode(server, code)).get(ME)).id).toBe(student.id);
});

test('only the right password learns that an account is deactivated', async () => {
  const { id, username } = await server.person('STUDENT');
  await server.admin.ask(RESET, { id, password: 'the right password' });
  await server.admin.ask(SET_ACTIVE, { ids: [id], active: false });
  const reasonFor = (password) => reasonOf(server.client(), BY_PASSWORD, { username, password });
  expect(await reasonFor('the right password')).toBe('ACCOUNT_DEACTIVATED');
  expect(await reasonFor('a wrong password')).toBe('WRONG_CREDENTIALS');
});

test('the audit log tells who changed which person, group or role', async () => {
  const teacher = await server.person('TEACHER');
  const [{ id }] = (await importFile(teacher, 'Name,Class\nAudit Ann,Audited')).people;
  await teacher.ask(UPDATE, { id, input: { name: 'Audit Anne' } });
  await cardFor(teacher, { id });
  await server.admin.ask(MOVE, { ids: [id], to: 'teachers' });
  const byTeacher = { actor: { name: teacher.name }, people: [{ name: 'Audit Anne' }] };
  expect((await server.admin.get(AUDIT, { id })).nodes).toMatchObject([
    { action: 'SIGN_IN_VOIDED', actor: { name: server.admin.name } },
    { action: 'MEMBERS_ADDED', actor: { name: server.admin.name }, groupName: 'Teachers', role: 'TEACHER' },
    { action: 'CARDS_ISSUED', ...byTeacher },
    { action: 'PEOPLE_RENAMED', previous: 'Audit Ann', ...byTeacher },
    { action: 'MEMBERS_ADDED', groupName: 'Students', byImport: true, ...byTeacher },
    { action: 'MEMBERS_ADDED', groupName: 'Audited', ...byTeacher },
    { action: 'PEOPLE_CREATED', ...byTeacher },
  ]);
  expect(await teacher.refusal(AUDIT)).toBe('FORBIDDEN');
});

test('erasing leaves the games, and the name in no table or answer', async () => {
  const ON_DEVICE = 'mutation ($names: [String!]!) { greedStartOnDevice(input: { names: $names }) { id } }';
  const PLAYERS = 'query ($id: ID!) { game(id: $id) { players { name } } }';
  const { teacher, student, id } = await dealerGame(server);
  await server.admin.ask(UPDATE, {
    id: student.id,
    input: { name: 'Xanthe Before', username: 'xanthe.old' },
  });
  await server.admin.ask(UPDATE, { id: student.id, input: { name: 'Xanthe Quarrel', username: 'xanthe' } });
  await student.ask(ON_DEVICE, { names: ['Xanthe', 'Friend'] });
  const others = await teacher.get(ON_DEVICE, { names: ['xanthe quarrel', 'Bo'] });

  await server.admin.ask(ERASE, { id: student.id });
  expect((await teacher.get(PLAYERS, { id })).players).toEqual([
    { name: 'Anonymous' },
    { name: teacher.name },
  ]);
  expect((await teacher.get(PLAYERS, { id: others.id })).players).toEqual([{ name: '#1' }, { name: 'Bo' }]);
  expect(await server.admin.get(PERSON, { id: student.id })).toBeNull();
  expect((await server.admin.get(AUDIT)).nodes[0]).toMatchObject({
    action: 'PERSON_ERASED',
    people: [{ erased: true }],
  });

  const { query } = server.services().database;
  for (const { tablename } of await query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)) {
    expect(JSON.stringify(await query(`SELECT * FROM "${tablename}"`)), tablename).not.toMatch(/xanthe/i);
  }
  expect(server.logLines.join()).not.toMatch(/xanthe/i);
});

test('a selection is erased whole or, if one of them may not be, not at all', async () => {
  const ERASE_MANY = 'mutation ($ids: [ID!]!) { usersErase(userIds: $ids) }';
  const [teacher, dealer] = [await server.person('TEACHER'), await server.person('DEALER')];
  const ids = (await importFile(teacher, schoolCsv(70, { prefix: 'leaver' }))).people.map(({ id }) => id);
  const left = async () => (await teacher.get(USERS, { search: 'leaver' })).totalCount;
  expect(await reasonOf(teacher, ERASE_MANY, { ids: [...ids, dealer.id] })).toBe('STAFF_PERSON');
  expect(await reasonOf(server.admin, ERASE_MANY, { ids: [...ids, server.admin.id] })).toBe('ERASING_SELF');
  expect(await left()).toBe(70);
  await teacher.ask(ERASE, { id: ids[0] });
  expect(await teacher.get(ERASE_MANY, { ids })).toBe(69);
  expect([await left(), await teacher.get(ERASE_MANY, { ids })]).toEqual([0, 0]);
});

test('an export is logged with everyone in it, and imports back unchanged', async () => {
  const teacher = await server.person('TEACHER');
  const groupIds = ['students', await newGroup(teacher, 'Sep-26')];
  await server.person([], { name: '＝Zed Export', groupIds });
  await server.person([], { name: 'May 5', groupIds });
  const file = await teacher.get('query ($id: ID) { rosterExport(groupId: $id) }', { id: groupIds[1] });
  const [entry] = (await server.admin.get('{ auditLog(first: 1) { nodes { id action actor { id } } } }'))
    .nodes;
  expect(entry).toMatchObject({ action: 'ROSTER_EXPORTED', actor: { id: teacher.id } });
  const REST = 'query ($id: ID!) { auditEntry(id: $id) { peopleCount people(skip: 1) { name } } }';
  expect(await server.admin.get(REST, { id: entry.id })).toEqual({
    peopleCount: 2,
    people: [{ name: 'May 5' }],
  });
  const { people, newGroups } = await importFile(teacher, file);
  expect([people.map(({ status }) => status), newGroups]).toEqual([['UNCHANGED', 'UNCHANGED'], []]);
});

test("a lesson's export carries id numbers and e-mails, and is logged under its title", async () => {
  const teacher = await server.person('TEACHER');
  const groupIds = [await newGroup(teacher, '9 A')];
  const student = await server.person('STUDENT', { groupIds });
  await teacher.ask(UPDATE, { id: student.id, input: { idNumber: '00417', email: 'a@b.example' } });
  const OPEN = 'mutation ($input: LessonOpenInput!) { lessonOpen(input: $input) { id } }';
  const { id } = await teacher.get(OPEN, { input: { title: 'Odds', groupIds } });
  const file = await teacher.get('query ($id: ID!) { lessonExport(lessonId: $id, rows: STUDENTS) }', { id });
  expect(file).toMatch(/,"\t9 A",.*,"\t00417",a@b.example,/);
  const LATEST = '{ auditLog(first: 1) { nodes { action lessonTitle people { id } } } }';
  expect((await server.admin.get(LATEST)).nodes).toEqual([
    { action: 'LESSON_EXPORTED', lessonTitle: 'Odds', people: [{ id: student.id }] },
  ]);
});

test('an export goes unlogged on a full disk, but for no other fault', async () => {
  const { query } = server.services().database;
  const failWith = (code) =>
    query(
      `CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE ${code}; END $$`,
    );
  await failWith('disk_full');
  await query('CREATE TRIGGER failing BEFORE INSERT ON "AuditEntry" EXECUTE FUNCTION fail()');
  onTestFinished(async () => void (await query('DROP FUNCTION fail CASCADE')));
  expect(await server.admin.get('{ rosterExport }')).toMatch(/^\uFEFFName.*\r\n./);
  await failWith('check_violation');
  expect(await server.admin.refusal('{ rosterExport }')).toBe('INTERNAL_SERVER_ERROR');
});

test('an import that ends a sign-in by giving a staff role is logged as doing so', async () => {
  const student = await server.person('STUDENT');
  await cardFor(await server.person('TEACHER'), student);
  await importFile(server.admin, `Name,Username,Group\n${student.name},${student.username},Teachers`);
  const [latest] = (await server.admin.get(AUDIT, { id: student.id })).nodes;
  expect(latest).toMatchObject({ action: 'SIGN_IN_VOIDED', byImport: true });
});
