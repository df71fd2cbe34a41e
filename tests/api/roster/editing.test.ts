import { expect, test } from 'vitest';
import { fold } from '../../../api/platform/text.ts';
import { cardFor, MOVE, newGroup, reasonOf, UPDATE } from '../../support/actors/roster.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const CHANGES = '{ gained { role count } lost { role count } signInVoidedIds }';
const PREVIEW = `query ($ids: [ID!]!, $join: [ID!], $leave: [ID!]) {
  membershipPreview(userIds: $ids, joinGroupIds: $join, leaveGroupIds: $leave) ${CHANGES} }`;
const found = async (search, client = server.admin) =>
  (
    await client.get('query ($search: String) { users(search: $search) { nodes { name } } }', { search })
  ).nodes.map(({ name }) => name);

test('accents, apostrophes and hyphens do not hide anyone, nor those whom 0.1.0 stored', async () => {
  const SOUGHT = {
    'José Núñez': ['nunez', 'NÚÑEZ, josé'],
    'Siobhán O’Brien': ["o'brien", 'obrien', 'O`Brien', 'o´brien'],
    "Luca D'Angelo-Weiß": ['d’angelo weiss', 'angelo–weiß'],
    'Łukasz Østby': ['lukasz ostby'],
    'Nguyễn Đức': ['nguyen duc'],
    'İpek Işık': ['ipek isik'],
    'Νίκος Ρήγας': ['ΝΙΚΟΣ'],
    'Андрей Ёлкин': ['андрей елкин'],
  };
  for (const name of Object.keys(SOUGHT)) {
    const { id } = await server.person('STUDENT', { name });
    await server.services().database.prisma.user.update({ where: { id }, data: { nameKey: fold(name) } });
  }
  await server.restart();
  for (const [name, searches] of Object.entries(SOUGHT))
    for (const search of searches) expect(await found(search), search).toEqual([name]);
  expect(await found('андреи')).toEqual([]);

  await newGroup(server.admin, 'Première d’été');
  expect(
    (await server.admin.get(`{ groups(search: "premiere d'ete") { nodes { name } } }`)).nodes,
  ).toHaveLength(1);
});

test("joining and leaving groups keeps a colleague's changes", async () => {
  const [a, b, chess] = await Promise.all(['9A', '9B', 'Chess'].map((name) => newGroup(server.admin, name)));
  const { id } = await server.person('STUDENT', { groupIds: [a] });
  await server.admin.ask(MOVE, { ids: [id], from: a, to: b });
  const input = { joinGroupIds: [chess], leaveGroupIds: [a, 'students'] };
  expect((await server.admin.get(UPDATE, { id, input })).groups).toEqual([{ name: '9B' }, { name: 'Chess' }]);
  const teacher = await server.person('TEACHER');
  expect(await reasonOf(teacher, UPDATE, { id, input: { joinGroupIds: ['teachers'] } })).toBe('STAFF_GROUP');
});

test('an id number and an e-mail are edited, found and cleared', async () => {
  const EDIT =
    'mutation ($id: ID!, $input: UserUpdateInput!) { userUpdate(id: $id, input: $input) { idNumber email } }';
  const student = await server.person('STUDENT');
  const edit = (input) => server.admin.get(EDIT, { id: student.id, input });
  await edit({ idNumber: ' ЭК-00417 ', email: 'Ann@School.example' });
  expect(await edit({ name: 'Ann Numbered' })).toEqual({ idNumber: 'ЭК-00417', email: 'ann@school.example' });
  expect([await found('эк-00417'), await found('ANN@school')]).toEqual([['Ann Numbered'], ['Ann Numbered']]);
  expect(await reasonOf(server.admin, EDIT, { id: student.id, input: { email: 'ann' } })).toBe(
    'NOT_AN_EMAIL',
  );
  expect(await edit({ idNumber: '', email: null })).toEqual({ idNumber: null, email: null });
});

test('a move counts who was moved, only added and only taken out', async () => {
  const [from, to] = [await newGroup(server.admin, '7A'), await newGroup(server.admin, '8A')];
  const ids = [];
  for (const groupIds of [[from], [], [], [from, to], [to]])
    ids.push((await server.person('STUDENT', { groupIds })).id);
  const REGROUP = `mutation ($ids: [ID!]!, $from: ID, $to: ID) {
    usersRegroup(userIds: $ids, fromGroupId: $from, toGroupId: $to) { moved added removed } }`;
  expect(await server.admin.get(REGROUP, { ids, from, to })).toEqual({ moved: 1, added: 2, removed: 1 });
});

test('a preview tells of the roles and sign-ins that a change would take', async () => {
  const pupils = await newGroup(server.admin, 'Pupils', 'STUDENT');
  const [carded, both] = [
    await server.person('STUDENT'),
    await server.person('STUDENT', { groupIds: [pupils] }),
  ];
  await cardFor(await server.person('TEACHER'), carded);
  await cardFor(server.admin, both);
  const ids = [carded.id, both.id];
  expect(await server.admin.get(PREVIEW, { ids, join: ['teachers'], leave: ['students'] })).toEqual({
    gained: [{ role: 'TEACHER', count: 2 }],
    lost: [{ role: 'STUDENT', count: 1 }],
    signInVoidedIds: [carded.id],
  });

  await server.admin.ask(MOVE, { ids, from: 'students', to: pupils });
  const OF_GROUP = `query ($id: ID!, $role: Role) { groupRolePreview(id: $id, role: $role) ${CHANGES} }`;
  expect(await server.admin.get(OF_GROUP, { id: pupils })).toEqual({
    gained: [],
    lost: [{ role: 'STUDENT', count: 2 }],
    signInVoidedIds: [],
  });
  expect((await server.admin.get(OF_GROUP, { id: pupils, role: 'DEALER' })).signInVoidedIds).toEqual([
    carded.id,
  ]);
});
