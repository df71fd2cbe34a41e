import { expect, test } from 'vitest';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { JOIN, newLesson } from '../../support/actors/lessons.ts';
import { PRACTISE } from '../../support/actors/practice.ts';
import { importFile, importInput, reasonOf } from '../../support/actors/roster.ts';
import { STAND, START } from '../../support/actors/twenty-one.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const twoCourses = async () => [await newCourse(server), await newCourse(server)];

async function winAgainst(teacher, student) {
  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  await student.get(STAND, { id });
  await call(teacher, 'Mutation.gameLeave', { gameId: id });
}

test('a second course enrols the same person, changes nothing of them, and sees only its own games', async () => {
  const [hers, his] = await twoCourses();
  const ann = await hers.student({
    name: 'Ann Lee',
    idNumber: '4711',
    groupIds: [await hers.section('Section A')],
  });
  await winAgainst(hers.owner, ann);
  const file = `Name,Username,Class,ID number\nAnn Li,${ann.username},Section A,9999`;
  const imported = await call(
    his.owner,
    'Mutation.rosterImport',
    importInput(file, { courseId: his.id }),
    '{ stored newGroups people { id status fromOtherCourse } }',
  );
  expect(imported).toEqual({
    stored: true,
    newGroups: ['Section A'],
    people: [{ id: ann.id, status: 'CHANGED', fromOtherCourse: true }],
  });
  expect((await importFile(his.owner, file, { courseId: his.id })).people[0].status).toBe('UNCHANGED');
  await winAgainst(his.owner, ann);
  await winAgainst(his.owner, ann);

  const seenBy = (viewer) =>
    call(viewer, 'Query.user', ann, '{ name idNumber canManage groups { courseId } record { games } }');
  const inSection = ({ id }) => [{ courseId: null }, { courseId: id }].toReversed();
  expect(await seenBy(his.owner)).toEqual({
    name: 'Ann Lee',
    idNumber: null,
    canManage: false,
    groups: inSection(his),
    record: { games: 2 },
  });
  expect(await seenBy(hers.owner)).toEqual({
    name: 'Ann Lee',
    idNumber: '4711',
    canManage: true,
    groups: inSection(hers),
    record: { games: 1 },
  });
  expect([(await seenBy(ann)).record, (await seenBy(server.admin)).record]).toEqual([
    { games: 3 },
    { games: 3 },
  ]);
  for (const [name, args] of Object.entries({
    userErase: { id: ann.id },
    userUpdate: { id: ann.id, input: { name: 'Changed' } },
    usersSetActive: { userIds: [ann.id], active: false },
    signInCardsIssue: { userIds: [ann.id] },
    passwordReset: { userId: ann.id, password: 'long enough' },
    groupRemoveMember: { groupId: 'students', userId: ann.id },
  }))
    expect([name, await refusalOf(his.owner, `Mutation.${name}`, args)]).toEqual([name, 'OTHER_HOME']);

  await call(his.owner, 'Mutation.userUpdate', { id: ann.id, input: { groupIds: ['students'] } });
  await call(his.owner, 'Mutation.courseUnenrol', { courseId: his.id, userIds: [ann.id] });
  expect([await seenBy(his.owner), (await seenBy(hers.owner)).groups]).toEqual([null, inSection(hers)]);
});

test("another course's namesake or roll number is never taken for the same person", async () => {
  const [hers, his] = await twoCourses();
  await importFile(hers.owner, 'Name,Username\nBo Chen,17', { courseId: hers.id });
  const byName = await importFile(his.owner, 'Name\nBo Chen', { courseId: his.id });
  expect(byName).toMatchObject({ stored: true, people: [{ status: 'NEW', hasNamesake: false }] });
  const byNumber = await importFile(his.owner, 'Name,Username\nIda Voss,17', { courseId: his.id });
  expect(byNumber.problems).toMatchObject([{ reason: 'KNOWN_ID', candidates: [] }]);
  expect(await call(hers.owner, 'Query.user', byName.people[0])).toBeNull();
});

test("another course's login under another name is asked about, and can be someone else", async () => {
  const [hers, his] = await twoCourses();
  await importFile(hers.owner, 'Name,Username\nEva Lee,eva\nBo Ray,204171', { courseId: hers.id });
  const file = 'Name,Username\nEva Fox,eva\nDi Orr,204171';
  expect((await importFile(his.owner, file, { courseId: his.id, dryRun: true })).problems).toEqual([]);
  const asked = await importFile(his.owner, file, { courseId: his.id });
  expect(asked.problems).toMatchObject([2, 3].map((row) => ({ row, reason: 'KNOWN_ID', candidates: [] })));
  expect(JSON.stringify(asked)).not.toMatch(/Lee|Ray/);
  const rows = asked.problems.map(({ key }) => ({ key, isNew: true }));
  expect(await importFile(his.owner, file, { courseId: his.id, rows })).toMatchObject({
    stored: true,
    people: [{ username: 'eva.fox' }, { username: 'di.orr' }],
  });
});

test("a section's name is unique within its course, and it grants no role", async () => {
  const [hers, his] = await twoCourses();
  await Promise.all([
    hers.section('Lab'),
    his.section('Lab'),
    call(his.owner, 'Mutation.groupCreate', { name: 'Lab' }),
  ]);
  const create = (args) => refusalOf(hers.owner, 'Mutation.groupCreate', args);
  expect(await create({ name: 'LAB', courseId: hers.id })).toBe('GROUP_NAME_TAKEN');
  expect(await create({ name: 'LAB' })).toBe('GROUP_NAME_TAKEN');
  expect(await create({ name: 'Other', courseId: hers.id, role: 'STUDENT' })).toBe('SECTION_ROLE');
});

test("a student finds their section's open lesson without its code, and other courses' students stay out", async () => {
  const [course, other] = await twoCourses();
  const section = await course.section('A');
  const [invited, left] = [await course.student({ groupIds: [section] }), await course.student()];
  const listed = invited.subscribe('subscription { myOpenLessons { id code } }');
  await listed.until();
  const lesson = await newLesson(server, { groupIds: [section] }, course.owner);
  const [found] = await listed.until((lessons) => lessons.length === 1);
  expect((await invited.get(JOIN, found)).lesson.id).toBe(lesson.id);
  expect(await call(left, 'Query.myOpenLessons')).toEqual([]);
  await lesson.do('lessonClose');
  await listed.until((lessons) => lessons.length === 0);

  const { code } = await newLesson(server, { courseId: course.id }, course.owner);
  expect(await reasonOf(await other.student(), JOIN, { code })).toBe('NOT_INVITED');
  expect(await reasonOf(await server.person('STUDENT'), JOIN, { code })).toBeUndefined();
});

test('a game outside a lesson belongs to the course that its people share', async () => {
  const [home, second] = await twoCourses();
  const [student, shared] = [await home.student(), await server.person('STUDENT')];
  await importFile(second.owner, `Name,Username\n${student.name},${student.username}`, {
    courseId: second.id,
  });
  const practice = await student.get(PRACTISE, { input: { game: { twentyOne: {} }, bots: ['PERFECT'] } });
  const taught = await second.owner.get(START, { input: { studentId: student.id } });
  await second.owner.get(START, { input: { studentId: shared.id } });
  const gamesOf = async (course) => (await course.read('games { nodes { id } }')).games.nodes;
  expect([await gamesOf(home), await gamesOf(second)]).toEqual([[{ id: practice.id }], [{ id: taught.id }]]);
});

test('of two courses that its people share, a game goes to the one that the teacher prefers', async () => {
  const [home, foreign] = await twoCourses();
  const { owner } = home;
  const [second, student] = [await newCourse(server, owner), await home.student()];
  await call(owner, 'Mutation.courseEnrol', { courseId: second.id, userIds: [student.id] });
  await owner.get(START, { input: { studentId: student.id, preferredCourseId: second.id } });
  for (const { id } of [second, foreign])
    await call(owner, 'Mutation.greedStart', { input: { playerIds: [student.id], preferredCourseId: id } });
  const count = async (course) => (await course.read('games { nodes { id } }')).games.nodes.length;
  expect(await Promise.all([home, second, foreign].map(count))).toEqual([1, 2, 0]);
});

test('a class from outside any course is known again in a section of its name', async () => {
  const { id: courseId, owner } = await newCourse(server);
  const { people } = await importFile(owner, 'Name,ID number,Class\nIvo Marsh,700101,9B\nJo Nash,700102,9B');
  const file = 'Name,ID number,Class\nIvo Marsh,800555,9b\nJo Nash,700102,9b';
  const { problems } = await importFile(owner, file, { courseId });
  expect(problems).toMatchObject([{ reason: 'KNOWN_NAME', candidates: [{ id: people[0].id }] }]);
});

test('records and their export go by the period', async () => {
  const course = await newCourse(server);
  const student = await course.student();
  await winAgainst(course.owner, student);
  await server.clock.advance(60_000);
  const noon = new Date(server.clock.now()).toISOString();
  await winAgainst(course.owner, student);
  await winAgainst(course.owner, student);

  const wins = async (period) =>
    (await course.read(`records(first: 5 ${period}) { nodes { record { wins } } }`)).records.nodes[0].record
      .wins;
  expect([await wins(''), await wins(`from: "${noon}"`), await wins(`to: "${noon}"`)]).toEqual([3, 2, 1]);
  expect(await course.read('records { totalCount }', student)).toEqual({ records: null });
  const file = await call(course.owner, 'Query.courseRecordsExport', { courseId: course.id, from: noon });
  const [headings, row, ...rest] = file
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  expect([row[headings.indexOf('username')], row[headings.indexOf('wins')], rest]).toEqual([
    student.username,
    '2',
    [],
  ]);
  const reversed = { courseId: course.id, from: noon, to: '2020-01-01T00:00:00Z' };
  expect(await refusalOf(course.owner, 'Query.courseRecordsExport', reversed)).toBe('PERIOD_REVERSED');
});

test("a dealer who teaches deals in no other teacher's course", async () => {
  const course = await newCourse(server);
  const input = { studentId: (await course.student()).id, cardSource: 'DEALER' };
  const colleague = await server.person(['TEACHER', 'DEALER']);
  expect(await course.owner.refusal(START, { input })).toBe('NO_DEALER');
  await call(course.owner, 'Mutation.courseAddAssistant', { courseId: course.id, userId: colleague.id });
  expect(await course.owner.refusal(START, { input })).toBeUndefined();
});
