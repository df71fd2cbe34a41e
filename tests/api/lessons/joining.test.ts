import { describe, expect, test } from 'vitest';
import { PASS_MS } from '../../../api/lessons/joining/passes.ts';
import { ISSUE_PASS, JOIN, newLesson, WATCH_PLACE } from '../../support/actors/lessons.ts';
import { useServer } from '../../support/server.ts';
import { TAKE } from '../../support/actors/twenty-one.ts';

const server = useServer({ env: { FACEDOWN_RATE_LIMITS: 'on' } });

const RETURN = 'mutation ($pass: String!) { lessonReturn(pass: $pass) { token user { id } } }';
const ROSTER = '{ users { nodes { id } } groups { nodes { id } } }';

const reasonFor = async (client, variables) =>
  (await client.send(JOIN, variables)).errors?.[0].extensions.reason;
const namesIn = async (lesson) => (await lesson.monitor()).participants.nodes.map(({ name }) => name);
const newGroup = (name) => server.admin.get(`mutation { groupCreate(name: "${name}") { id } }`);

test('a code has no look-alike letters, and is taken in any case, with spaces, and from a Russian keyboard', async () => {
  const lesson = await newLesson(server);
  expect(lesson.code).toMatch(/^[^\W01258BGILOQSUVZa-z]{6}$/);
  await server
    .services()
    .database.prisma.lesson.update({ where: { id: lesson.id }, data: { code: 'ACE47X' } });
  for (const code of [' ace47x\n', 'ACE 47X', 'асе-47х', 'ＡＣＥ４７Ｘ']) {
    expect((await server.client().get(JOIN, { code, name: 'Ann' })).lesson.id).toBe(lesson.id);
  }
});

test('a student joins once, however often and however fast they ask', async () => {
  const { code } = await newLesson(server);
  const student = await server.person('STUDENT');
  const joins = await Promise.all([1, 2, 3].map(() => student.get(JOIN, { code, name: 'Ignored' })));
  for (const join of joins)
    expect(join).toMatchObject({ token: null, user: { id: student.id }, lesson: { participantCount: 1 } });
});

test('a lesson for chosen groups turns other students away, and guests unless they are allowed', async () => {
  const { id } = await newGroup('7B');
  const lesson = await newLesson(server, { groupIds: [id], allowGuests: false });
  const { code } = lesson;
  await lesson.student({ groupIds: [id] });
  expect(await reasonFor(await server.person('STUDENT'), { code })).toBe('NOT_INVITED');
  expect(await reasonFor(server.client(), { code, name: 'Ann' })).toBe('NO_GUESTS');
  expect(await lesson.read('participantCount')).toEqual({ participantCount: 1 });
});

test('a locked door keeps newcomers out and lets those who have joined back in', async () => {
  const lesson = await newLesson(server);
  const { code, id, teacher } = lesson;
  const guest = await lesson.guest();
  await teacher.get(`mutation { lessonUpdate(lessonId: "${id}", input: { locked: true }) { id } }`);
  expect(await reasonFor(server.client(), { code, name: 'Late' })).toBe('LESSON_LOCKED');
  expect(await guest.get(JOIN, { code, name: 'Again' })).toMatchObject({
    token: null,
    user: { id: guest.id },
  });
});

test('a guest sees nothing of the roster, is not on it, and belongs to one lesson', async () => {
  const [lesson, other] = [await newLesson(server), await newLesson(server)];
  const [guest] = [await lesson.guest('Only Here'), await lesson.student()];
  expect(await guest.ask(ROSTER)).toEqual({ users: { nodes: [] }, groups: { nodes: [] } });
  expect(await server.admin.get('{ users(search: "Only Here") { totalCount } }')).toEqual({ totalCount: 0 });
  expect(await guest.refusal(JOIN, { code: other.code })).toBe('FORBIDDEN');
  expect(await guest.get(`{ lesson(id: "${lesson.id}") { monitor { connected } } }`)).toEqual({
    monitor: null,
  });
});

test('students are classmates while their lesson is open', async () => {
  const lesson = await newLesson(server);
  const [one, other] = [await lesson.student(), await lesson.student()];
  const seen = () => one.get(`{ user(id: "${other.id}") { name username } }`);
  expect(await seen()).toEqual({ name: other.name, username: null });
  await lesson.do('lessonClose');
  expect(await seen()).toBeNull();
});

test('namesakes are told apart, even when they arrive together or are renamed', async () => {
  const lesson = await newLesson(server);
  await lesson.student({ name: 'Anna' });
  const [guest] = await Promise.all([lesson.guest('Anna'), lesson.guest(' Anna ')]);
  expect(await namesIn(lesson)).toEqual(['Anna', 'Anna (2)', 'Anna (3)']);
  await lesson.do('participantRename', { userId: (await lesson.guest('Bo')).id, name: 'ANNA' });
  await lesson.do('participantRename', { userId: guest.id, name: 'Anna K.' });
  expect(await namesIn(lesson)).toEqual(expect.arrayContaining(['ANNA (4)', 'Anna K.']));
  expect(await guest.get('{ me { name } }')).toEqual({ name: 'Anna K.' });
});

test('a new name on the roster reaches the lesson, typed or imported, unless the teacher gave one there', async () => {
  const lesson = await newLesson(server);
  await lesson.guest('Cy');
  const [typed, imported, nicknamed] = await Promise.all(
    ['Cy', 'Bo', 'Edward'].map((name) => lesson.student({ name })),
  );
  const place = typed.subscribe(WATCH_PLACE, { id: lesson.id });
  await place.until(({ name }) => name === 'Cy (2)');
  await lesson.do('participantRename', { userId: nicknamed.id, name: 'Ted' });

  await server.admin.get(`mutation { userUpdate(id: "${typed.id}", input: { name: "Cyrus" }) { id } }`);
  const contentBase64 = btoa(`Name,Username\nCy,${imported.username}\nEdwin,${nicknamed.username}`);
  const rows = `[{ key: "2", personId: "${imported.id}" }, { key: "3", personId: "${nicknamed.id}" }]`;
  await server.admin.get(
    `mutation { rosterImport(input: { contentBase64: "${contentBase64}", rows: ${rows} }) { stored } }`,
  );
  expect(await namesIn(lesson)).toEqual(['Cy', 'Cy (2)', 'Cyrus', 'Ted']);
  await place.until(({ name }) => name === 'Cyrus');
});

test('a name stays the text that was typed, and an empty one is refused', async () => {
  const lesson = await newLesson(server);
  const names = ['=1+1', '<img src=x onerror=alert(1)>', 'Ёлкин 李', "'); DROP TABLE"];
  for (const name of names) await lesson.guest(name);
  expect((await namesIn(lesson)).toSorted()).toEqual(names.toSorted());
  expect(await reasonFor(server.client(), { code: lesson.code, name: '  ' })).toBe('TEXT_EMPTY');
});

test('whoever is removed loses the lesson at once, until they are let back in', async () => {
  const lesson = await newLesson(server);
  const student = await lesson.student();
  const place = student.subscribe(WATCH_PLACE, { id: lesson.id });
  await place.until();
  await lesson.do('participantRemove', { userId: student.id });
  await expect.poll(() => place.ended).toBe(true);
  expect(await reasonFor(student, { code: lesson.code })).toBe('REMOVED_FROM_LESSON');
  await lesson.do('participantReadmit', { userId: student.id });
  expect(await reasonFor(student, { code: lesson.code })).toBeUndefined();
});

test("a linked guest's games count for the student, and erasing the student takes both names", async () => {
  const lesson = await newLesson(server);
  const [guest, student] = [await lesson.guest('Vera Forgetful'), await server.person('STUDENT')];
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER');
  await lesson.playOut([guest, lesson.teacher]);
  expect(await lesson.do('participantLink', { userId: guest.id, memberId: lesson.teacher.id })).toBe(
    'NOT_A_STUDENT',
  );
  await lesson.do('participantLink', { userId: guest.id, memberId: student.id });
  expect(await student.get('{ me { record { games } } }')).toEqual({ record: { games: 1 } });

  await student.get(JOIN, { code: lesson.code });
  await server.admin.get(`mutation { userErase(id: "${student.id}") }`);
  expect(await namesIn(lesson)).toEqual(Array(2).fill(expect.stringMatching(/^Anonymous/)));
});

describe('a pass', () => {
  async function guestWithPass(format) {
    const lesson = await newLesson(server);
    const guest = await lesson.guest();
    const [{ id }] = (await lesson.start(format)).games.nodes;
    if (format !== 'GREED_TABLES') await guest.get(TAKE, { id });
    return {
      lesson,
      guest,
      id,
      pass: await lesson.teacher.get(ISSUE_PASS, { lessonId: lesson.id, userId: guest.id }),
    };
  }

  test('moves a guest and their game of Greed to another phone, once', async () => {
    const { guest, id, pass } = await guestWithPass('GREED_TABLES');
    const { token, user } = await server.client().get(RETURN, { pass: pass.toLowerCase() });
    expect(user.id).toBe(guest.id);
    const STATUS = 'query ($id: ID!) { game(id: $id) { status } }';
    expect(await server.client(token).get(STATUS, { id })).toEqual({ status: 'RUNNING' });
    expect(await guest.refusal(STATUS, { id })).toBe('UNAUTHENTICATED');
    expect(await server.client().refusal(RETURN, { pass })).toBe('NOT_FOUND');
  });

  test.each(['TWENTY_ONE_AGAINST_TEACHER', 'TWENTY_ONE_IN_PAIRS'])(
    'shows the teacher who issued it no open hand in %s',
    async (format) => {
      const { lesson, pass } = await guestWithPass(format);
      await server.client().get(RETURN, { pass });
      expect((await lesson.round()).games).toMatchObject([{ calledOff: true }, { status: 'RUNNING' }]);
    },
  );

  test('grows too old, and is not for people on the roster', async () => {
    const { lesson, pass } = await guestWithPass('TWENTY_ONE_AGAINST_TEACHER');
    await server.clock.advance(PASS_MS);
    expect(await server.client().refusal(RETURN, { pass })).toBe('NOT_FOUND');
    const userId = (await lesson.student()).id;
    expect(await lesson.teacher.refusal(ISSUE_PASS, { lessonId: lesson.id, userId })).toBe('BAD_INPUT');
  });
});

test('a typed address becomes an origin, or is refused', async () => {
  const { id, teacher } = await newLesson(server);
  const SET = `mutation ($address: String) { lessonUpdate(lessonId: "${id}", input: { address: $address }) { address } }`;
  expect(await teacher.get(SET, { address: ' 192.168.1.20:4000/ ' })).toEqual({
    address: 'http://192.168.1.20:4000',
  });
  for (const address of ['javascript://x', 'host/path', ''])
    expect(await teacher.refusal(SET, { address })).toBe('BAD_INPUT');
  expect(await teacher.get(SET, { address: null })).toEqual({ address: null });
});

test('120 people get in from one address at once, 20 of them after mistyping', async () => {
  const lesson = await newLesson(server);
  const mistype = () => server.client().refusal(JOIN, { code: 'OOOOOO', name: 'Ann' });
  await Promise.all(
    Array.from({ length: 120 }, async (_, place) => {
      if (place < 20) expect(await mistype()).toBe('NOT_FOUND');
      await lesson.guest();
    }),
  );
  expect(await lesson.read('participantCount')).toEqual({ participantCount: 120 });
});
