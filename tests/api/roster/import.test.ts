import { expect, test } from 'vitest';
import {
  IMPORT,
  importFile,
  importInput,
  MOVE,
  newGroup,
  PERSON,
  sampleRoster,
  schoolCsv,
  UPDATE,
} from '../../support/actors/roster.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const statuses = ({ people }) => people.map(({ status }) => status);
const headcount = async () => (await server.admin.get('{ users { totalCount } }')).totalCount;
const stored = async ({ id }) => {
  const { groups, ...person } = await server.admin.get(PERSON, { id });
  return { ...person, groups: groups.map(({ name }) => name) };
};

test('a file alone does the whole job, and people join Students unless it makes them staff', async () => {
  const { people, stored: wasStored } = await importFile(
    server.admin,
    sampleRoster('moodle-participants-ru.csv'),
  );
  expect(wasStored).toBe(true);
  expect(await stored(people[1])).toMatchObject({
    name: 'Галеутдинов Тимур Ринатович',
    username: 't.galeutdinov@example.org',
    groups: ['Students', 'Команда 2', 'ЭК-21'],
  });
  expect(people[4]).toMatchObject({ groups: ['Преподаватели'], staffRoles: ['TEACHER'] });
  expect(await stored(people[4])).toMatchObject({ roles: ['TEACHER'], groups: ['Teachers'] });
});

test('a preview stores nothing, and shows exactly what is then stored', async () => {
  const teacher = await server.person('TEACHER');
  const before = await headcount();
  const file = sampleRoster('zh-class-list-gbk.csv');
  const preview = await importFile(teacher, file, { dryRun: true });
  expect(preview).toMatchObject({ stored: false, newGroups: ['高一(3)班', '高一(4)班'] });
  expect(await headcount()).toBe(before);

  const { people } = await importFile(teacher, file, { fingerprint: preview.fingerprint });
  expect(await headcount()).toBe(before + 5);
  for (const [index, { name, username, joins }] of preview.people.entries()) {
    const groups = joins.map((group) => group.name).sort();
    expect(await stored(people[index])).toMatchObject({ name, username, groups });
  }
});

test('an import is refused when the roster has moved away from its preview', async () => {
  const { fingerprint } = await importFile(server.admin, 'Una Vale', { dryRun: true });
  await server.person('STUDENT', { username: 'una.vale' });
  const before = await headcount();
  expect(await server.admin.refusal(IMPORT, importInput('Una Vale', { fingerprint }))).toBe('STALE');
  expect(await headcount()).toBe(before);
  expect((await importFile(server.admin, 'Una Vale')).people[0].username).toBe('una.vale2');
});

test('one problem stores nobody and makes no group', async () => {
  const before = await headcount();
  const result = await importFile(server.admin, 'Name,Login,Class\nAnn,ann,Lost class\n,bo,Lost class');
  expect(result).toMatchObject({ stored: false, problems: [{ row: 3, reason: 'NO_NAME' }] });
  expect(await headcount()).toBe(before);
  expect((await server.admin.get('{ groups(search: "lost") { nodes { id } } }')).nodes).toEqual([]);
});

test('usernames that differ by case are one account, and namesakes with their own ids are two', async () => {
  const file = 'Name,Username,Group\nPeter Ash,Peter,Red\nPeter Ash,PETER,blue\nPeter Ash,peter2,BLUE';
  const { people, newGroups } = await importFile(server.admin, file);
  expect(people.map(({ username }) => username)).toEqual(['peter', 'peter2']);
  expect(newGroups).toEqual(['Red', 'blue']);
  expect(statuses(await importFile(server.admin, file))).toEqual(['UNCHANGED', 'UNCHANGED']);
});

test('names alone, namesakes among them, change nothing the second time, in any order', async () => {
  const rows = ['Ким Ия;', 'Ким Ия;7А', 'Ким Ия;7Б', 'Ким Ия;7Б', '叶青岚;7А'];
  const first = await importFile(server.admin, ['ФИО;Класс', ...rows].join('\n'));
  expect(first.people.map(({ username }) => username)).toEqual([
    'kim.iya',
    'kim.iya2',
    'kim.iya3',
    'kim.iya4',
    'yeqinglan',
  ]);
  const again = await importFile(server.admin, ['ФИО;Класс', ...rows].join('\n'));
  expect(again.people.map(({ id, status }) => [id, status])).toEqual(
    first.people.map(({ id }) => [id, 'UNCHANGED']),
  );
  const reversed = await importFile(server.admin, ['ФИО;Класс', ...rows.toReversed()].join('\n'));
  expect(new Set(statuses(reversed))).toEqual(new Set(['UNCHANGED']));
});

test('a namesake from another class is asked about, unless names alone are to count', async () => {
  await importFile(server.admin, 'Name,Class\nIvo Marsh,9A');
  const preview = (options) =>
    importFile(server.admin, 'Name,Class\nIvo Marsh,5C', { dryRun: true, ...options });
  expect((await preview({})).problems).toMatchObject([{ reason: 'NAMESAKE' }]);
  expect((await preview({ rows: [{ key: '2', isNew: true }] })).people).toMatchObject([
    { status: 'NEW', hasNamesake: true },
  ]);
  expect((await preview({ matchByNameAlone: true })).people).toMatchObject([
    { status: 'CHANGED', username: 'ivo.marsh' },
  ]);
});

test('a pupil who shares a name with a teacher gets an account of their own', async () => {
  await server.person('TEACHER', { name: 'Rhea Stone' });
  expect(statuses(await importFile(server.admin, 'Rhea Stone'))).toEqual(['NEW']);
});

test('a known username is renamed and gains groups, loses none, and gets no password from the file', async () => {
  const person = await server.person('STUDENT', {
    name: 'Una Oldname',
    username: 's204171',
    groupIds: [await newGroup(server.admin, 'Kept')],
  });
  const { people } = await importFile(
    server.admin,
    `Name,Username,Group,Password\nUna Newname,${person.username},Gained,secret-words`,
  );
  expect(people).toMatchObject([{ status: 'CHANGED', previousName: 'Una Oldname' }]);
  expect(await person.get('{ me { name groups { name } } }')).toEqual({
    name: 'Una Newname',
    groups: [{ name: 'Gained' }, { name: 'Kept' }, { name: 'Students' }],
  });
  await expect(server.signIn(person.username, 'secret-words')).rejects.toThrow('UNAUTHENTICATED');
});

test('the same file from two teachers at once makes each person once', async () => {
  const before = await headcount();
  const file = schoolCsv(60, { prefix: 'twice', usernames: false });
  const results = await Promise.all([importFile(server.admin, file), importFile(server.admin, file)]);
  expect(results.map((result) => statuses(result)[0]).sort()).toEqual(['NEW', 'UNCHANGED']);
  expect(await headcount()).toBe(before + 60);
});

test('a large import reports its progress, and shows nobody until it shows everybody', async () => {
  const progress = server.admin.subscribe('subscription { rosterImportProgress { written total } }');
  await progress.until();
  const importing = importFile(server.admin, schoolCsv(1500, { prefix: 'large' }));
  const seen = new Set();
  while (!seen.has('1500 50')) {
    const { users } = await server.admin.ask('{ users(search: "large") { totalCount } }');
    const { groups } = await server.admin.ask('{ groups(search: "large") { nodes { id } } }');
    seen.add(`${users.totalCount} ${groups.nodes.length}`);
    // The import may end between the two questions.
    expect(['0 0', '0 50', '1500 50']).toEqual(expect.arrayContaining([...seen]));
  }
  expect((await importing).stored).toBe(true);
  expect(progress.frames.map(({ data }) => data.rosterImportProgress)).toContainEqual({
    written: 200,
    total: 1500,
  });
});

test('an import that fails at its last step leaves nothing behind', async () => {
  const { query } = server.services().database;
  const counts = () =>
    query('SELECT (SELECT count(*) FROM "User") AS people, count(*) AS groups FROM "Group"');
  const before = await counts();
  await query(`ALTER TABLE "AuditEntry" ADD CONSTRAINT failing CHECK (false) NOT VALID`);
  const refusal = await server.admin.refusal(IMPORT, importInput(schoolCsv(450, { prefix: 'failing' })));
  await query(`ALTER TABLE "AuditEntry" DROP CONSTRAINT failing`);
  expect([refusal, await counts()]).toEqual(['INTERNAL_SERVER_ERROR', before]);
});

test('what a crash left half written is gone after a restart', async () => {
  const prisma = () => server.services().database.prisma;
  await prisma().group.create({ data: { id: 'half', name: 'Half', nameKey: 'half', staged: true } });
  await prisma().user.create({ data: { id: 'half', name: 'Half', nameKey: 'half', staged: { create: {} } } });
  await server.restart();
  const where = { id: 'half' };
  expect([await prisma().user.count({ where }), await prisma().group.count({ where })]).toEqual([0, 0]);
});

test('content over 5 MB, or not in Base64, is a problem of the whole file', async () => {
  expect((await importFile(server.admin, 'a'.repeat(5 * 2 ** 20 + 1))).problems).toMatchObject([
    { row: null, reason: 'TOO_LARGE' },
  ]);
  const { problems } = await server.admin.get(IMPORT, { input: { contentBase64: 'Ann, Bo!' } });
  expect(problems).toMatchObject([{ row: null, reason: 'NOT_BASE64' }]);
});

const AWKWARD = [
  '=1+1',
  '<img src=x onerror=alert(1)>',
  'Ёлкин 李',
  "'=2",
  "'007",
  'Total',
  'Student, Test',
  '1. Ann; "B"',
  '-',
];

test.each([false, true])(
  'an export imports back unchanged and runs no formula (semicolons: %s)',
  async (semicolons) => {
    for (const [index, name] of AWKWARD.entries()) {
      const person = await server.person([], { name, username: `00${index}${Number(semicolons)}` });
      if (semicolons)
        await server.admin.ask(MOVE, { ids: [person.id], to: await newGroup(server.admin, name) });
    }
    const file = await server.admin.get(
      'query ($semicolons: Boolean) { rosterExport(semicolons: $semicolons) }',
      { semicolons },
    );
    expect(file).toMatch(/^\uFEFFName/);
    expect(file).not.toMatch(/^"?[=+@-]/m);
    const result = await importFile(server.admin, file);
    expect(result.problems).toEqual([]);
    expect(result.people).toHaveLength(await headcount());
    expect(result.people.filter(({ status }) => status !== 'UNCHANGED')).toEqual([]);
  },
);

test("a teacher's export leaves out staff", async () => {
  const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
  for (const { id } of [teacher, student])
    await server.admin.ask(UPDATE, { id, input: { name: 'Exported One' } });
  expect(await teacher.get('{ rosterExport(search: "exported") }')).toBe(
    `\uFEFFName,Username,All groups,ID number,Email\r\nExported One,${student.username},Students,,\r\n`,
  );
});
