// Two servers that differ only in another course's contents must tell a teacher the same.
import { strFromU8, unzipSync } from 'fflate';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
} from 'graphql';
import { expect, test } from 'vitest';
import { newId } from '../../../api/platform/ids.ts';
import { call, newCourse } from '../../support/actors/courses.ts';
import { setHomework } from '../../support/actors/homework.ts';
import { JOIN, newLesson, START_ROUND } from '../../support/actors/lessons.ts';
import { newPlan } from '../../support/actors/plans.ts';
import { askOf } from '../../support/actors/questions.ts';
import { cardFor, importFile, importInput, SET_ACTIVE } from '../../support/actors/roster.ts';
import { newTournament } from '../../support/actors/tournaments.ts';
import { STAND, START } from '../../support/actors/twenty-one.ts';
import { documentFor, firstAnswer, OPERATIONS } from '../../support/clients/operations.ts';
import { schemaWalk } from '../../support/schema-walk.ts';
import { normalised, samples } from '../../support/secrecy.ts';
import { useServer } from '../../support/server.ts';

const servers = [0, 1].map(() => useServer({ anyShape: true, compileAfter: Infinity }));

const KINDS = {
  course: /course/i,
  assignment: /assignment/i,
  plan: /plan/i,
  question: /question/i,
  tournament: /tournament/i,
  lesson: /lesson/i,
  round: /round/i,
  game: /game/i,
  group: /group|section/i,
  user: /user|student|player|member|person|dealer/i,
};
const kindOf = (name) => Object.keys(KINDS).find((kind) => KINDS[kind].test(name));

const SCALARS = { Int: 1, Float: 1, Boolean: true, String: 'some words', DateTime: '2030-01-01T00:00:00Z' };

/** The least that a field accepts, with the teacher's own ids. */
function leastOf(fields, own) {
  const valueOf = ({ name, type }) => {
    const named = getNamedType(type);
    if (named.name === 'ID') return own[kindOf(name)] ?? own.course;
    if (isInputObjectType(named)) return leastOf(Object.values(named.getFields()), own);
    return isEnumType(named) ? named.getValues()[0].name : SCALARS[named.name];
  };
  const required = fields.filter(({ type }) => isNonNullType(type));
  return Object.fromEntries(required.map((field) => [field.name, valueOf(field)]));
}

/** Those arguments with one of the other course's ids put in, once for each place that takes an id. */
function withTheirIds(fields, own, theirs) {
  return fields.flatMap(({ name, type }) => {
    const named = getNamedType(type);
    const ids = kindOf(name) ? [theirs[kindOf(name)]] : Object.values(theirs);
    const values = isInputObjectType(named)
      ? withTheirIds(Object.values(named.getFields()), own, theirs)
      : named.name === 'ID'
        ? ids
        : [];
    const isList = isListType(getNullableType(type));
    return values.map((value) => ({ ...leastOf(fields, own), [name]: isList ? [value] : value }));
  });
}

/** Sections, people, cards, a lesson and games, some of them with the student whom both courses have. */
async function fill(server, course, shared) {
  const { id: courseId, owner } = course;
  const file = 'Name,Username,Class,Email\nHidden Ann,taken,Section A,ann@b.example\nNew Comer,kim,Secret,';
  const [ann, kim] = (await importFile(owner, file, { courseId })).people;
  await cardFor(owner, ann);
  await owner.get(SET_ACTIVE, { ids: [ann.id], active: false });
  const group = await course.section('Evening');
  await call(owner, 'Mutation.usersMove', { userIds: [shared.id, kim.id], toGroupId: group });
  await call(owner, 'Mutation.userUpdate', {
    id: shared.id,
    input: { idNumber: '4711', email: 'a@b.example' },
  });
  await call(owner, 'Mutation.courseRename', { id: courseId, title: 'Secret' });

  const ended = await owner.get(START, { input: { studentId: shared.id, rules: { limit: 18 } } });
  await shared.get(STAND, { id: ended.id });
  await call(owner, 'Mutation.gameLeave', { gameId: ended.id });
  const lesson = await newLesson(server, { courseId }, owner);
  await shared.get(JOIN, { code: lesson.code });
  await lesson.guest();
  const round = await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { cardSource: 'DEALER' });
  const game = round.games.nodes.find(({ players }) => players[0].id === shared.id).id;
  await shared.get(documentFor('Mutation.twentyOneTakeCard'), { gameId: game });
  const homework = await setHomework(server, course);
  await homework.play(shared);
  return {
    course: courseId,
    assignment: homework.id,
    plan: (await newPlan(owner, undefined, { courseId })).id,
    question: (await askOf(lesson)).id,
    tournament: (await newTournament(owner, { courseId })).id,
    lesson: lesson.id,
    round: round.id,
    game,
    group,
    user: kim.id,
  };
}

/** Only the same usernames are taken, and the same ids name nothing. */
async function leaveEmpty({ id: courseId, owner }) {
  await importFile(owner, 'Name,Username\nSomeone Else,taken\nAnother One,kim', { courseId });
  return Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, newId()]));
}

/** The files' texts, whose ids and times can then be set aside like any others. */
function unzipped(answer) {
  const [zip] = Object.values(answer.data ?? {});
  if (!zip) return answer;
  return Object.entries(unzipSync(Buffer.from(zip, 'base64'))).map(([path, bytes]) => [
    path,
    strFromU8(bytes),
  ]);
}

async function transcribe(server, isFull) {
  const other = await newCourse(server);
  await server.person('DEALER');
  const shared = await other.student({ username: 'shared', name: 'In Both' });
  const mine = await newCourse(server, await server.person(['TEACHER', 'DEALER']));
  const { id: courseId, owner } = mine;
  const assistant = await mine.assistant();
  const student = await mine.student({ username: 'own', name: 'Own Student' });
  await importFile(owner, 'Name,Username,Class\nIn Both,shared,Section A', { courseId });
  const lesson = await newLesson(server, { courseId, groupIds: ['students'] }, owner);
  await student.get(JOIN, { code: lesson.code });
  const guest = await lesson.guest();
  const input = { lessonId: lesson.id, format: 'TWENTY_ONE_AGAINST_TEACHER', cardSource: 'DEALER' };
  await lesson.do('participantRemove', { userId: guest.id });
  const round = await assistant.get(START_ROUND, { input });
  const outside = await newLesson(server, { groupIds: ['students'] }, owner);
  const [{ id: group }] = (await mine.read('sections { id }')).sections;
  const own = {
    course: courseId,
    assignment: (await setHomework(server, mine)).id,
    plan: (await newPlan(owner, undefined, { courseId })).id,
    lesson: lesson.id,
    round: round.id,
    game: round.games.nodes[0].id,
    group,
    user: guest.id,
  };
  const theirs = isFull ? await fill(server, other, shared) : await leaveEmpty(other);
  const theirView = () =>
    other.read(
      'title staff { id } sections { name memberCount } students { nodes { name canSignIn } } lessons { nodes { title closedAt participantCount } } games { nodes { version } }',
    );
  const before = await theirView();

  const transcript = [];
  const walk = schemaWalk(samples, [...Object.values(own), shared.id, outside.id, 'students']);
  async function note(client, name, args) {
    const document = documentFor(name, walk.selectionOf(OPERATIONS[name].field.type));
    const answer = await firstAnswer(client, document, args);
    transcript.push({ name, args, answer: name === 'Query.courseExport' ? unzipped(answer) : answer });
  }
  // A solution is the same for every course, and takes as long as it takes.
  const operations = Object.entries(OPERATIONS).filter(([name]) => !/solution|Odds|Strategy/.test(name));
  for (const [name, { kind, field }] of operations) {
    if (kind === 'mutation') continue;
    for (const args of walk.argumentsFor(name, field)) await note(owner, name, args);
  }
  for (const name of ['Query.users', 'Query.groups', 'Query.games', 'Query.myCourses'])
    await note(assistant, name, {});
  for (const search of ['Hidden', 'taken', '4711', 'b.example', 'Secret'])
    for (const name of ['Query.users', 'Query.groups']) await note(owner, name, { search });
  for (const file of [
    'Name,Username,Class\nHidden Ann,taken,Secret\nMy Kim,kim,Evening',
    'Name\nHidden Ann\nNew Comer',
    'Name,Email\nAnn,ann@b.example',
  ])
    for (const where of [{ courseId }, {}])
      await note(owner, 'Mutation.rosterImport', importInput(file, { ...where, dryRun: true }));
  await note(owner, 'Mutation.groupCreate', { name: 'Evening', courseId });
  await note(owner, 'Mutation.groupCreate', { name: 'Secret' });
  for (const [name, { field }] of operations)
    for (const args of withTheirIds(field.args, own, theirs)) await note(owner, name, args);

  expect(await theirView()).toEqual(before);
  const text = JSON.stringify(transcript)
    .replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'a time')
    .replaceAll(/("(?:fingerprint|code)_\w+":)"\w+"/g, '$1"…"');
  return normalised(JSON.parse(text), [server.url]);
}

test("no field, error or import preview tells a teacher anything of another teacher's course", async () => {
  const [empty, full] = await Promise.all(servers.map((server, index) => transcribe(server, index === 1)));
  // A document that cannot run would make the two equal by reading nothing.
  const isFault = ({ extensions }) => /INTERNAL|GRAPHQL_/.test(extensions?.code);
  expect(full.filter(({ answer }) => answer.errors?.some(isFault))).toEqual([]);
  expect(JSON.stringify(full)).toContain('In Both');
  for (const [index, entry] of full.entries()) expect.soft(entry, entry.name).toEqual(empty[index]);
}, 240_000);
