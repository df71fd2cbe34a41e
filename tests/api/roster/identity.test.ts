import { expect, test } from 'vitest';
import { ERASE, IMPORT, importFile, importInput, sampleRoster, UPDATE } from '../../support/actors/roster.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const store = (file, options?) => importFile(server.admin, file, options);
const outcome = ({ problems, people }) =>
  (problems.length > 0 ? problems.map(({ reason }) => reason) : people.map(({ status }) => status)).join();
const DETAILS = 'query ($id: ID!) { user(id: $id) { name username idNumber email } }';
const AUDIT = 'query ($id: ID) { auditLog(userId: $id) { nodes { action previous } } }';
const replaced = async ({ id }) =>
  (await server.admin.get(AUDIT, { id })).nodes.flatMap(({ previous }) => previous ?? []).sort();

test("two classes' roll numbers make four people", async () => {
  for (const file of ['roll-no-1.csv', 'roll-no-2.csv'])
    expect(outcome(await store(sampleRoster(`one-after-another/${file}`)))).toBe('NEW,NEW');
});

test('ids that come later are asked about, kept beside the username, and known from then on', async () => {
  const { people } = await store(sampleRoster('one-after-another/ids-later-1.csv'));
  const file = sampleRoster('one-after-another/ids-later-2.csv');
  const asked = await store(file);
  expect([asked.stored, outcome(asked)]).toEqual([false, 'KNOWN_NAME,KNOWN_NAME']);
  expect(asked.problems[0].candidates).toEqual([
    { id: people[0].id, name: 'Odile Fenwright', username: 'odile.fenwright', groups: ['9C'] },
  ]);
  const rows = asked.problems.map(({ key, candidates }) => ({ key, personId: candidates[0].id }));
  expect(outcome(await store(file, { rows }))).toBe('CHANGED,CHANGED');
  expect(await server.admin.get(DETAILS, { id: people[0].id })).toMatchObject({
    username: 'odile.fenwright',
    idNumber: '305511',
  });
  expect(outcome(await store(file))).toBe('UNCHANGED,UNCHANGED');
});

test.each([
  ['a wholly different name', '7001,Ada Birch,9A', '7001,Bram Cole,9A', 'KNOWN_ID'],
  ['a brother', '7002,Cleo Dunn,9A', '7002,Dov Dunn,9A', 'KNOWN_ID'],
  ['the same given name in another class', '7003,Eda Finch,9A', '7003,Eda Grove,9B', 'KNOWN_ID'],
  ['a Russian sister', '7004,Иванова Анна,9A', '7004,Иванова Ольга,9A', 'KNOWN_ID'],
  ['a Russian sister, given name first', '7005,Марина Котова,9A', '7005,Ирина Котова,9A', 'KNOWN_ID'],
  ['another Chinese name', '7006,王芳,9A', '7006,王伟,9A', 'KNOWN_ID'],
  ['a new surname', '7007,Fay Hart,9A', '7007,Fay Ives,9A', 'CHANGED'],
  ['a new surname before a comma', '7008,"Judd, Gia",', '7008,"Kerr, Gia",', 'CHANGED'],
  ['a new Russian surname', '7009,Ежова Вера Ильинична,9A', '7009,Лосева Вера Ильинична,9A', 'CHANGED'],
  ['accents, order and a middle name', '7010,Iker Nunez,9A', '7010,"Núñez, Iker José",10A', 'CHANGED'],
  ['a new id in the same class', '7011,Hal Lowe,9A', '7111,"Lowe, Hal",9A', 'KNOWN_NAME'],
  ['a new id in another class', '7012,Ida Moss,9A', '7112,Ida Moss,9B', 'NEW'],
  ['a new id and no classes', '7013,Jon Nash,', '7113,Jon Nash,', 'KNOWN_NAME'],
  ['an address instead of a number', '7014,Kit Orr,', 'kit@x.org,Kit Orr,', 'KNOWN_NAME'],
  ['a namesake and no classes', ',Lev Pike,\n,Mia Quin,', ',Lev Pike,\n,Ned Rudd,', 'NAMESAKE'],
  ['a namesake of someone in a class', ',Ola Shaw,9A', ',Ola Shaw,', 'NAMESAKE'],
  ['one name twice and no classes', ',Pia Tate,', ',Rex Udal,\n,Rex Udal,', 'LISTED_TWICE'],
  ['two namesakes to choose from', '7015,Sol Vane,9A\n7016,Sol Vane,9A', ',Sol Vane,9A', 'NAMESAKE'],
  ['a patronymic added', ',Зуева Ия,9A', ',Зуева Ия Львовна,9A', 'NAMESAKE'],
  [
    'a class that has moved up',
    ',Tam West,9A\n,Uma Yale,9A',
    ',Tam West,10A\n,Uma Yale,10A',
    'NAMESAKE,NAMESAKE',
  ],
  ['a latecomer', ',Val Ames,\n,Wyn Bell,', ',Val Ames,\n,Wyn Bell,\n,Xan Cope,', 'NAMESAKE,NAMESAKE'],
  ['one pupil in another class', ',Abi Dart,9A', ',Abi Dart,9B\n,Ben Ewer,9B', 'NAMESAKE'],
  ['classes for known names', ',Cam Frey,\n,Dot Gunn,', ',Cam Frey,9A\n,Dot Gunn,9B', 'NAMESAKE,NAMESAKE'],
  [
    'new ids for a class that has moved up',
    '7020,Eli Holt,9A\n7021,Fia Inch,9A',
    '7120,Eli Holt,10A\n7121,Fia Inch,10A',
    'KNOWN_NAME,KNOWN_NAME',
  ],
  [
    'the same ids for other people, one with the same given name',
    '7022,Gil Jory,\n7023,Hana Kay,\n7024,Ian Lund,',
    '7022,Gil Mott,\n7023,Jo Nye,\n7024,Kai Oake,',
    'KNOWN_ID,KNOWN_ID,KNOWN_ID',
  ],
  ['a twin', '7025,Daniel Penn,9A', '7025,Daniela Penn,9A', 'KNOWN_ID'],
  ['a fuller given name', '7026,Chris Rook,9A', '7026,Christopher Rook,9A', 'CHANGED'],
  ['a sister, surname first', '7027,DUPONT Léa,9A', '7027,DUPONT Zoé,9A', 'KNOWN_ID'],
  ['a new surname in capitals', '7028,MARTIN Eva,9A', '7028,ROUX Eva,9A', 'CHANGED'],
  ['only the first of three words in common', '7029,Nguyen Van An,9A', '7029,Nguyen Thi Binh,9A', 'KNOWN_ID'],
  ['another Chinese surname', '7030,王小明,9A', '7030,李小明,9A', 'KNOWN_ID'],
  ['a Chinese surname first, in Latin letters', '7031,Wang Fang,9A', '7031,Wang Wei,9A', 'KNOWN_ID'],
  ['nothing new', ',Yan Dale,', ',Yan Dale,', 'UNCHANGED'],
])('a second list with %s', async (_, first, second, expected) => {
  expect((await store(`Student ID,Name,Class\n${first}`)).stored).toBe(true);
  const result = await store(`Student ID,Name,Class\n${second}`);
  expect([outcome(result), result.stored]).toEqual([expected, /NEW|CHANGED/.test(expected)]);
});

test('the group that everyone is put into counts as their class', async () => {
  await store('ID,Name\n7040,Lia Sole\n7041,Max Tarn', { group: '6A' });
  const next = (rows) => store(`ID,Name\n${rows}`, { group: '6B' });
  expect(outcome(await next('7040,Lia Usher'))).toBe('KNOWN_ID');
  expect(outcome(await next('7141,Max Tarn'))).toBe('NEW');
});

test('someone else with a known id gets an account of their own, and both lists then change nothing', async () => {
  const [first, second] = ['Zed Eady,8A', 'Abe Fyfe,8B'].map((row) => `ID,Name,Class\n8001,${row}`);
  await store(first);
  expect((await store(second, { rows: [{ key: '2', isNew: true }] })).people).toMatchObject([
    { status: 'NEW', username: 'abe.fyfe', idNumber: '8001' },
  ]);
  expect([outcome(await store(first)), outcome(await store(second))]).toEqual(['UNCHANGED', 'UNCHANGED']);
});

test('one id number and name under two logins is asked about', async () => {
  expect(outcome(await store('Name,Login,ID number\nIra Odd,io,8101\nIra Odd,,8101'))).toBe('LISTED_TWICE');
});

test('an answer can only name a candidate, and each once', async () => {
  const [{ id }] = (await store('Name,Class\nBea Gale,8C')).people;
  const file = 'Name,Login,Class\nBea Gale,bg1,8C';
  expect(outcome(await store(file, { rows: [{ key: '2', personId: server.admin.id }] }))).toBe('KNOWN_NAME');
  const rows = ['2', '3'].map((key) => ({ key, personId: id }));
  expect(outcome(await store(`${file}\nBea Gale,bg2,8C`, { rows }))).toBe('KNOWN_NAME');
  expect((await store(file, { rows: rows.slice(0, 1) })).people).toMatchObject([{ id, username: 'bg1' }]);
});

test('the audit log keeps what was replaced, until its person is erased', async () => {
  const file = (row) => `Name,Login,ID number,Email\n${row}`;
  const [person] = (await store(file('Cal Hope,ch,A-17,Cal@x.org'))).people;
  await store(file('Dee Imre,ch,A-18,dee@x.org'), { rows: [{ key: '2', personId: person.id }] });
  expect(await replaced(person)).toEqual(['A-17', 'Cal Hope', 'cal@x.org']);
  await server.admin.ask(ERASE, { id: person.id });
  expect(await replaced(person)).toEqual([]);
  const row = await server.services().database.prisma.user.findUnique({ where: { id: person.id } });
  expect(row).toMatchObject({ idNumber: null, email: null });
});

test('an id number and an e-mail are as private as the username', async () => {
  const [teacher, staff] = [await server.person('TEACHER'), await server.person('TEACHER')];
  const [pupil, classmate] = [await server.person('STUDENT'), await server.person('STUDENT')];
  const rows = [staff, pupil, classmate].map(
    ({ name, username }, n) => `${name},${username},Zq90${n},zq${n}@x.org`,
  );
  await store(['Name,Username,ID number,Email', ...rows].join('\n'), { group: 'Private' });
  const found = async (viewer, search) =>
    (await viewer.get('query ($search: String) { users(search: $search) { totalCount } }', { search }))
      .totalCount;
  const hidden = { username: null, idNumber: null, email: null };

  expect(await pupil.get(DETAILS, { id: pupil.id })).toMatchObject({ idNumber: 'Zq901', email: 'zq1@x.org' });
  expect(await classmate.get(DETAILS, { id: pupil.id })).toMatchObject(hidden);
  expect(await teacher.get(DETAILS, { id: staff.id })).toMatchObject(hidden);
  for (const search of ['zq901', 'zq1@'])
    expect([await found(teacher, search), await found(classmate, search)]).toEqual([1, 0]);
  for (const search of ['zq900', 'zq0@'])
    expect([await found(server.admin, search), await found(teacher, search)]).toEqual([1, 0]);

  const guess = await importFile(teacher, 'Name,Login,ID number,Email\nA Guess,guess,Zq900,zq0@x.org', {
    dryRun: true,
  });
  expect(outcome(guess)).toBe('NEW');
  const listed = await importFile(teacher, `Name,Login\n${staff.name},${staff.username}`);
  expect(listed.people).toMatchObject([{ status: 'UNCHANGED', idNumber: null, email: null }]);
  const exported = await teacher.get('{ rosterExport(search: "zq") }');
  expect([exported.includes('Zq901,zq1@x.org'), exported.includes('Zq900')]).toEqual([true, false]);
  expect(outcome(await importFile(teacher, exported))).toBe('UNCHANGED,UNCHANGED');
});

test('corrections and answers are part of what a preview promises', async () => {
  const [{ id }] = (await store('ID,Name\n9001,Eve Jory')).people;
  const file = 'ID,Name\n9001,Flo Kemp\n9002,Gus Lmab\n9003,Not Here';
  const rows = [
    { key: '2', personId: id },
    { key: '3', name: 'Gus Lamb' },
    { key: '4', leaveOut: true },
  ];
  const options = { rows, group: 'Chess' };
  const preview = () => store(file, { ...options, dryRun: true });
  const { fingerprint } = await preview();
  await server.admin.ask(UPDATE, { id, input: { name: 'Eve Moved' } });
  expect(await server.admin.refusal(IMPORT, importInput(file, { ...options, fingerprint }))).toBe('STALE');
  expect(await store(file, { ...options, fingerprint: (await preview()).fingerprint })).toMatchObject({
    stored: true,
    newGroups: ['Chess'],
    people: [{ name: 'Flo Kemp', previousName: 'Eve Moved' }, { name: 'Gus Lamb' }],
  });
});

test('putting everyone into a staff group takes an admin', async () => {
  expect(outcome(await importFile(await server.person('TEACHER'), 'Hob Neal', { group: 'Teachers' }))).toBe(
    'STAFF_GROUP',
  );
});
