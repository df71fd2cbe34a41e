import { unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { readCsv } from '../../support/actors/debrief.ts';
import { markedCourse } from '../../support/actors/gradebook.ts';
import { fromNow, HOUR_MS, setHomework } from '../../support/actors/homework.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
let course;
beforeAll(async () => void (course = await markedCourse(server)));

const file = (args = {}, { id, owner } = course) =>
  call(owner, 'Query.gradebookExport', { courseId: id, ...args }, '');
const linesOf = async (...args) => (await file(...args)).slice(1).trimEnd().split('\r\n');
const ROWS = 'nodes { name states scores matchKeys } pageInfo { endCursor hasNextPage }';
const read = (selection, args = {}, viewer = course.owner) =>
  call(viewer, 'Query.gradebook', { courseId: course.id, ...args }, selection);

test('each student has a row, by section, that tells marks, excuses, what is not due, and attendance apart', async () => {
  const { columns, rows } = await read(
    `{ columns { kind title } rows { ${ROWS} } }`,
    {},
    await course.assistant(),
  );
  expect(columns.map(({ kind, title }) => `${kind} ${title}`)).toEqual([
    'HOMEWORK Final Score (2026)',
    'HOMEWORK Week 2',
    'ATTENDANCE Chance',
    'ATTENDANCE Chance',
  ]);
  expect(rows.nodes.map(({ name, states, scores }) => [name, states.join(' '), scores])).toEqual([
    ['=Ben', 'EXCUSED NOT_DUE ABSENT NOT_SET', [null, null, 0, null]],
    ['Zoe', 'MARKED NOT_DUE PRESENT NOT_SET', [33.33, 50, 100, null]],
    ['Ёлкин, 李', 'OVERRIDDEN NOT_SET PRESENT NOT_DUE', [87.5, null, 100, null]],
    ['Dot', 'MARKED NOT_SET NOT_SET NOT_SET', [0, null, null, null]],
  ]);

  const { endCursor } = (await read(`{ rows(first: 3) { ${ROWS} } }`)).rows.pageInfo;
  expect((await read(`{ rows(after: "${endCursor}") { ${ROWS} } }`)).rows).toMatchObject({
    nodes: [{ name: 'Dot', matchKeys: ['USERNAME'] }],
    pageInfo: { hasNextPage: false },
  });
  expect(readCsv(await file({ sectionId: course.sections[1] }))).toMatchObject([{ name: 'Ёлкин, 李' }]);
});

test("the plain file says the same, and is in the course's archive", async () => {
  const plain = await file({ semicolons: true });
  expect(readCsv(plain).map((row) => Object.values(row).toSpliced(2, 1).slice(1))).toEqual([
    ["'=Ben", '\t00418', '', 'Group 2', 'excused', 'not due', '0', '', ''],
    ['Zoe', '\t00417', '', 'Group 2', '33,33', 'not due (50 so far)', '1', '', ''],
    ['Ёлкин, 李', '\t00419', '', 'Group 10', '87,5', '', '1', 'not due', 'Final Score (2026)'],
    ['Dot', '', '', '', '0', '', '', '', ''],
  ]);
  const archive = await call(
    course.owner,
    'Query.courseExport',
    { courseId: course.id, semicolons: true },
    '',
  );
  expect(Buffer.from(unzipSync(Buffer.from(archive, 'base64'))['gradebook.csv']).toString()).toBe(plain);
});

test("Moodle's and Canvas's forms keep ids exact, hold only settled marks, and never a row without its key", async () => {
  const byNumber = { matchBy: 'ID_NUMBER', leaveOutUnmatched: true, semicolons: true };
  expect(await linesOf({ form: 'MOODLE', ...byNumber })).toEqual([
    'ID number,Full name,Final Score (2026),Week 2,Attendance: Chance,Attendance: Chance #2',
    "00418,'=Ben,-,-,0,-",
    '00417,Zoe,33.33,-,100,-',
    '00419,"Ёлкин, 李",87.5,-,100,-',
  ]);
  expect(await linesOf({ form: 'CANVAS', ...byNumber })).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Final-Score [2026],Week 2,Attendance: Chance,Attendance: Chance #2',
    'Points Possible,,,,,100,100,100,100',
    "'=Ben,,00418,,Group 2,EX,,0,",
    'Zoe,,00417,,Group 2,33.33,,100,',
    '"Ёлкин, 李",,00419,,Group 10,87.5,,100,',
  ]);
  expect((await linesOf({ form: 'CANVAS' })).at(-1)).toBe(`Dot,,,${course.students.dot.username},,0,,,`);

  const { errors } = await course.owner.send(
    `{ gradebookExport(courseId: "${course.id}", form: MOODLE, matchBy: ID_NUMBER) }`,
  );
  expect(errors[0].extensions).toMatchObject({
    code: 'CONFLICT',
    reason: 'UNMATCHED_STUDENTS',
    count: 1,
    names: 'Dot',
  });
});

test('an extension makes a missed mark open again', async () => {
  const { dot } = course.students;
  await course.past.adjust('Extend', dot, { dueAt: fromNow(server, HOUR_MS) });
  expect(readCsv(await file()).at(-1)).toMatchObject({ name: 'Dot', 'Final Score (2026)': 'not due' });
});

test("a made-up username, a shared key and another course's details match nobody", async () => {
  const other = await newCourse(server);
  const [twin, namesake] = [await other.student({ name: 'A' }), await other.student({ name: 'B' })];
  const { prisma } = server.services().database;
  await prisma.user.updateMany({ where: { id: { in: [twin.id, namesake.id] } }, data: { idNumber: '7' } });
  await prisma.user.update({ where: { id: twin.id }, data: { usernameMadeUp: true } });
  await prisma.courseMember.create({ data: { courseId: other.id, userId: course.students.zoe.id } });
  await setHomework(server, other, { title: 'Name' });

  const { rows } = await call(other.owner, 'Query.gradebook', { courseId: other.id }, `{ rows { ${ROWS} } }`);
  expect(rows.nodes.map(({ matchKeys }) => matchKeys)).toEqual([[], ['USERNAME'], ['USERNAME']]);
  expect(await file({}, other)).toContain('section,Name #2,overridden');
  expect(await file({}, other)).not.toContain('00417');
  expect(await refusalOf(other.owner, 'Query.gradebookExport', { courseId: course.id })).toMatch(
    /NOT_FOUND|NO_SUCH_COURSE/,
  );
});

test('a lesson that was closed with nobody in it marks nobody absent', async () => {
  const { id: courseId, owner, student } = await newCourse(server);
  await student();
  await (await newLesson(server, { courseId }, owner)).do('lessonClose');
  const { rows } = await read(`{ rows { ${ROWS} } }`, { courseId }, owner);
  expect(rows.nodes).toMatchObject([{ states: ['NOT_SET'], scores: [null] }]);
});
