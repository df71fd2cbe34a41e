import { beforeAll, expect, test } from 'vitest';
import { FOR_COURSE_TOKENS } from '../../../api/server/token-limits.ts';
import { schema } from '../../../api/server/schema.ts';
import { call } from '../../support/actors/courses.ts';
import { setHomework } from '../../support/actors/homework.ts';
import { JOIN, newLesson, OPEN } from '../../support/actors/lessons.ts';
import { newPlan } from '../../support/actors/plans.ts';
import { askOf } from '../../support/actors/questions.ts';
import { CREATE_TOKEN, reasonOf } from '../../support/actors/roster.ts';
import { newTournament } from '../../support/actors/tournaments.ts';
import { documentFor, OPERATIONS } from '../../support/clients/operations.ts';
import { plainArguments } from '../../support/clients/plain-arguments.ts';
import { TRANSPORTS } from '../../support/clients/transports.ts';
import { schemaWalk } from '../../support/schema-walk.ts';
import { samples } from '../../support/secrecy.ts';
import { useServer } from '../../support/server.ts';

const server = useServer({ anyShape: true, compileAfter: Infinity });
const CREATE = 'mutation ($id: ID!) { apiTokenCreate(name: "LMS", courseId: $id) { token } }';
const COURSE = 'mutation ($title: String!) { courseCreate(title: $title) { id } }';
const tokenFor = async (teacher, id) => server.client((await teacher.get(CREATE, { id })).token);
const isListed = (name) => FOR_COURSE_TOKENS[name.split('.')[0]].has(name.split('.')[1]);

/** The teacher is an admin too, and plays in every game. All that lies outside the token's course says ELSEWHERE. */
let teacher, token, inside, outsides;

async function world(mark, courseId, guests = []) {
  const group = await teacher.get(
    'mutation ($mark: String!, $courseId: ID) { groupCreate(name: $mark, courseId: $courseId) { id } }',
    { mark, courseId },
  );
  const student = await server.person('STUDENT', { name: mark, courseId, groupIds: [group.id] });
  const lesson = await newLesson(server, { title: mark, courseId }, teacher);
  for (const each of [student, ...guests]) await each.get(JOIN, { code: lesson.code });
  const round = await lesson.start('TWENTY_ONE_AGAINST_TEACHER');
  const { games } = await lesson.playOut([student, teacher, ...guests]);
  const ids = {
    courseId,
    groupId: group.id,
    userId: student.id,
    lessonId: lesson.id,
    roundId: round.id,
    gameId: games[0].id,
  };
  const work = {
    planId: (await newPlan(teacher, undefined, { courseId })).id,
    questionId: (await askOf(lesson, { text: mark, choices: ['Yes', 'No'] })).id,
    tournamentId: (await newTournament(teacher, { title: mark, lessonId: lesson.id })).id,
    assignmentId:
      courseId && (await setHomework(server, { id: courseId, owner: teacher }, { title: mark })).id,
  };
  return { student, ids, work, gameIds: games.map(({ id }) => id) };
}

beforeAll(async () => {
  teacher = await server.person(['TEACHER', 'ADMIN']);
  const [own, other] = [
    await teacher.get(COURSE, { title: 'Ours' }),
    await teacher.get(COURSE, { title: 'ELSEWHERE' }),
  ];
  inside = await world('Ours', own.id);
  await teacher.get('mutation ($id: ID!, $ids: [ID!]!) { courseEnrol(courseId: $id, userIds: $ids) }', {
    ...other,
    ids: [inside.student.id],
  });
  outsides = [
    await world('ELSEWHERE 1', other.id, [inside.student]),
    await world('ELSEWHERE 2', null, [inside.student]),
  ];
  token = await tokenFor(teacher, own.id);
}, 60_000);

test('the list names only fields that exist', () => {
  const unknown = Object.entries(FOR_COURSE_TOKENS).flatMap(([type, listed]) =>
    [...listed].filter((name) => !(name in schema.getType(type).getFields())),
  );
  expect(unknown).toEqual([]);
});

test.for(Object.keys(TRANSPORTS))('over %s, whatever is not listed is refused', async (transport) => {
  const open = [];
  for (const [name, { kind, field }] of Object.entries(OPERATIONS)) {
    if (isListed(name) || (kind === 'subscription' && transport === 'HTTP')) continue;
    const { errors } = await TRANSPORTS[transport](
      server,
      token,
      documentFor(name),
      plainArguments(field.args),
    );
    if (errors?.[0].extensions.reason !== 'COURSE_TOKEN') open.push(name);
  }
  expect(open).toEqual([]);
});

test('nothing that the schema reaches shows anything from outside the course', async () => {
  const hidden = [
    'ELSEWHERE',
    server.admin.id,
    ...outsides.flatMap(({ ids, gameIds }) => [...Object.values(ids), ...gameIds]),
  ].filter(Boolean);
  const asked = [
    teacher.id,
    server.admin.id,
    'students',
    ...[inside, ...outsides].flatMap(({ ids }) => Object.values(ids)),
  ].filter(Boolean);
  const { argumentsFor, selectionOf } = schemaWalk(samples, [inside.ids.userId]);
  const [leaks, told] = [[], []];
  for (const [name, { kind, field }] of Object.entries(OPERATIONS)) {
    if (!isListed(name) || kind === 'mutation') continue;
    const document = documentFor(name, selectionOf(field.type));
    const sets = field.args.some(({ type }) => String(type) === 'ID!')
      ? asked.map((id) => plainArguments(field.args, () => id))
      : argumentsFor(name, field);
    for (const args of sets) {
      const answer = JSON.stringify(
        await TRANSPORTS[kind === 'query' ? 'HTTP' : 'SSE'](server, token, document, args),
      );
      told.push(answer);
      leaks.push(
        ...hidden
          .filter((text) => answer.includes(text))
          .map((text) => `${name}: ${answer.slice(Math.max(0, answer.indexOf(text) - 80)).slice(0, 130)}`),
      );
    }
  }
  expect(leaks).toEqual([]);
  for (const id of Object.values(inside.ids)) expect(told.join()).toContain(id);
}, 60_000);

test('no listed mutation takes anything from outside it', async () => {
  const done = [];
  const { file } = await call(teacher, 'Query.plan', { id: inside.work.planId }, '{ file }');
  for (const [name, { kind, field }] of Object.entries(OPERATIONS)) {
    if (!isListed(name) || kind !== 'mutation') continue;
    for (const outside of outsides) {
      const ids = { ...outside.ids, ...outside.work };
      const subject = ids[`${/\.([a-z]+)/.exec(name)[1]}Id`] ?? ids.groupId;
      const args = plainArguments(field.args, (argument) =>
        argument === 'id' ? subject : (ids[argument.replace(/s$/, '')] ?? 'none'),
      );
      const holder = args.input && !('lessonId' in args) ? args.input : args;
      if (/Create|Open|planImport/.test(name)) holder.courseId = outsides[0].ids.courseId;
      if (name === 'Mutation.planImport') args.contentBase64 = Buffer.from(file).toString('base64');
      const code = await token.refusal(documentFor(name), args);
      if (code !== 'NOT_FOUND' && code !== 'FORBIDDEN') done.push([name, code]);
    }
  }
  expect(done).toEqual([]);
  const ADD =
    'mutation ($groupId: ID!, $userId: ID!) { groupAddMember(groupId: $groupId, userId: $userId) { id } }';
  for (const { ids } of outsides)
    expect(await token.refusal(ADD, { ...inside.ids, userId: ids.userId })).toBe('NOT_FOUND');
});

test('what it makes goes into its course, and it gives nobody a way in', async () => {
  const { courseId } = inside.ids;
  const lesson = await token.get(OPEN, { input: { title: 'By a program' } });
  expect(await teacher.get('query ($id: ID!) { lesson(id: $id) { courseId } }', lesson)).toEqual({
    courseId,
  });
  const ADD = 'mutation ($input: UserCreateInput!) { userCreate(input: $input) { homeId } }';
  const input = { username: 'synced', name: 'Synced' };
  expect(await reasonOf(token, ADD, { input: { ...input, password: 'a long enough password' } })).toBe(
    'COURSE_TOKEN',
  );
  expect(await token.refusal(ADD, { input: { ...input, groupIds: ['administrators'] } })).toBe('NOT_FOUND');
  expect(await token.get(ADD, { input })).toEqual({ homeId: courseId });
  expect(await reasonOf(token, CREATE_TOKEN, { name: 'wider' })).toBe('COURSE_TOKEN');
});

test("only the course's staff make one, and it has their rights for as long as they do", async () => {
  const { courseId } = inside.ids;
  const assistant = await server.person('TEACHER');
  const staff = (change) =>
    teacher.get(`mutation { course${change}(courseId: "${courseId}", userId: "${assistant.id}") { id } }`);
  expect(await assistant.refusal(CREATE, { id: courseId })).toBe('NOT_FOUND');
  for (const other of [inside.student, server.admin])
    expect(await reasonOf(other, CREATE, { id: courseId })).toBe('NOT_COURSE_STAFF');
  await staff('AddAssistant');
  const theirs = await tokenFor(assistant, courseId);
  expect(await reasonOf(theirs, 'mutation { groupCreate(name: "New") { id } }')).toBe('NOT_AN_OWNER');
  const stream = theirs.subscribe(
    'subscription ($lessonId: ID!) { lesson(id: $lessonId) { title } }',
    inside.ids,
  );
  await stream.until();
  await staff('RemoveStaff');
  await expect.poll(() => stream.ended).toBe(true);
  expect(await reasonOf(theirs, '{ games { nodes { id } } }')).toBe('NO_SUCH_COURSE');
});
