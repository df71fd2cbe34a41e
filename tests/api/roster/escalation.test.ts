import { beforeAll, describe, expect, test } from 'vitest';
import {
  BY_CODE,
  BY_PASSWORD,
  cardFor,
  CARDS,
  CHANGE_PASSWORD,
  CREATE_GROUP,
  CREATE_TOKEN,
  DELETE_GROUP,
  ERASE,
  importFile,
  ME,
  MOVE,
  newGroup,
  PERSON,
  RESET,
  SET_ACTIVE,
  signInWithCode,
  UPDATE,
  UPDATE_GROUP,
} from '../../support/actors/roster.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const ADD = 'mutation ($group: ID!, $id: ID!) { groupAddMember(groupId: $group, userId: $id) { id } }';
const REMOVE = 'mutation ($group: ID!, $id: ID!) { groupRemoveMember(groupId: $group, userId: $id) { id } }';
const CREATE = 'mutation ($input: UserCreateInput!) { userCreate(input: $input) { id } }';

const everything = () =>
  Promise.all(
    ['User', 'Group', 'Membership', 'Session'].map((table) =>
      server.services().database.query(`SELECT * FROM "${table}" ORDER BY 1, 2`),
    ),
  );

describe.each([
  ['ADMIN', 'administrators', 'Администраторы'],
  ['TEACHER', 'teachers', '教师'],
  ['DEALER', 'department-head', 'department  HEAD'],
])('the role %s', (role, builtIn, builtInName) => {
  let teacher, student, staff, custom, ownClass, mixedClass;
  beforeAll(async () => {
    custom = await newGroup(server.admin, `Custom ${role}`, role);
    ownClass = await newGroup(server.admin, `Own class ${role}`);
    mixedClass = await newGroup(server.admin, `Mixed class ${role}`, 'STUDENT');
    teacher = await server.person('TEACHER');
    student = await server.person('STUDENT', { groupIds: [ownClass] });
    staff = await server.person([], { groupIds: [custom, mixedClass] });
  });

  test('is beyond a teacher by membership, groups, cards, resets and edits', async () => {
    const before = await everything();
    const attempts = [
      ...[builtIn, custom].flatMap((group) => [
        [ADD, { group, id: teacher.id }],
        [ADD, { group, id: student.id }],
        [REMOVE, { group, id: staff.id }],
        [MOVE, { ids: [student.id], from: ownClass, to: group }],
        [UPDATE, { id: student.id, input: { name: 'Changed', groupIds: [group] } }],
        [
          CREATE,
          { input: { username: 'puppet', name: 'Puppet', password: 'known to me', groupIds: [group] } },
        ],
        [UPDATE_GROUP, { id: group, role: null }],
        [UPDATE_GROUP, { id: group, name: 'Harmless class' }],
        [DELETE_GROUP, { id: group }],
      ]),
      [CREATE_GROUP, { name: 'Back door', role }],
      [UPDATE_GROUP, { id: ownClass, role }],
      [UPDATE_GROUP, { id: mixedClass, role: null }],
      [DELETE_GROUP, { id: mixedClass }],
      [CARDS, { ids: [student.id, staff.id] }],
      [CARDS, { ids: [staff.id], onlyMissing: true }],
      [RESET, { id: staff.id, password: 'known to me' }],
      [UPDATE, { id: staff.id, input: { username: 'aside' } }],
      [MOVE, { ids: [staff.id], to: ownClass }],
      [SET_ACTIVE, { ids: [staff.id], active: false }],
      [ERASE, { id: staff.id }],
    ];
    for (const [query, variables] of attempts)
      expect(await teacher.refusal(query, variables), query).toBe('FORBIDDEN');
    expect(await teacher.refusal(UPDATE_GROUP, { id: ownClass, name: builtInName })).toBe('CONFLICT');
    expect(await everything()).toEqual(before);
  });

  test('is beyond a teacher by import', async () => {
    const before = await everything();
    const rows = [
      [`New One,new.one,${builtInName}`, 'STAFF_GROUP'],
      [`${student.name},${student.username},custom ${role}`, 'STAFF_GROUP'],
      [`Taken Over,${staff.username},`, 'STAFF_PERSON'],
      [`${staff.name},${staff.username.toUpperCase()},Students`, 'STAFF_PERSON'],
    ];
    for (const [row, reason] of rows) {
      const result = await importFile(teacher, `Name,Username,Group\n${row}\nInnocent,innocent,7B`);
      expect(result).toMatchObject({ stored: false, problems: [{ row: 2, reason }] });
      expect(result.people.map(({ id }) => id)).not.toContain(staff.id);
    }
    expect(await everything()).toEqual(before);
  });
});

let groups = 0;

describe.each([
  ['membership', ({ id }) => server.admin.ask(ADD, { group: 'teachers', id })],
  ['a move', ({ id }) => server.admin.ask(MOVE, { ids: [id], from: 'students', to: 'department-head' })],
  ['an edit', ({ id }) => server.admin.ask(UPDATE, { id, input: { groupIds: ['administrators'] } })],
  [
    'an import',
    ({ name, username }) => importFile(server.admin, `Name,Login,Group\n${name},${username},Teachers`),
  ],
  [
    "a group's role",
    async ({ id }) => {
      const group = await newGroup(server.admin, `Promoted ${++groups}`);
      await server.admin.ask(ADD, { group, id });
      await server.admin.ask(UPDATE_GROUP, { id: group, role: 'ADMIN' });
    },
  ],
])('gaining a staff role by %s', (_, promote) => {
  test("voids a teacher's card, with its sessions and tokens", async () => {
    const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
    const code = await cardFor(teacher, student);
    const session = await signInWithCode(server, code);
    const token = server.client((await session.get(CREATE_TOKEN, { name: 'Kept' })).token);
    await promote(student);
    expect((await server.admin.get(PERSON, { id: student.id })).roles).not.toEqual(['STUDENT']);
    expect([await session.get(ME), await token.get(ME)]).toEqual([null, null]);
    expect(await server.client().refusal(BY_CODE, { code })).toBe('UNAUTHENTICATED');
  });

  test("voids a password chosen under a teacher's reset, which the teacher may have chosen too", async () => {
    const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
    await teacher.ask(RESET, { id: student.id, password: 'from the teacher' });
    const session = await server.signIn(student.username, 'from the teacher');
    await session.ask(CHANGE_PASSWORD, { current: 'from the teacher', new: 'looks like their own' });
    await promote(student);
    expect(
      await server
        .client()
        .refusal(BY_PASSWORD, { username: student.username, password: 'looks like their own' }),
    ).toBe('UNAUTHENTICATED');
  });

  test("keeps an admin's card", async () => {
    const student = await server.person('STUDENT');
    const session = await signInWithCode(server, await cardFor(server.admin, student));
    await promote(student);
    expect((await session.get(ME)).roles).not.toEqual(['STUDENT']);
  });
});

test('a card issued while its owner is being promoted never opens a staff account', async () => {
  const teacher = await server.person('TEACHER');
  for (let round = 0; round < 6; round++) {
    const { id } = await server.person('STUDENT');
    const steps = [
      () => teacher.send(CARDS, { ids: [id] }),
      () => server.admin.send(ADD, { group: 'teachers', id }),
    ];
    const answers = await Promise.all((round % 2 ? steps.toReversed() : steps).map((step) => step()));
    const code = answers.find(({ data }) => data?.signInCardsIssue)?.data.signInCardsIssue[0].code ?? '';
    expect(await server.client().refusal(BY_CODE, { code })).toBe('UNAUTHENTICATED');
  }
});
