import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { choice, debrief, newPlan, note, PLAN, prediction, round } from '../../support/actors/plans.ts';
import { ERASE, SET_ACTIVE } from '../../support/actors/roster.ts';
import { documentFor } from '../../support/clients/operations.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const titlesFor = async (viewer, args = {}) =>
  (await call(viewer, 'Query.plans', args, '{ nodes { title } }')).nodes.map(({ title }) => title);
const base64 = (content) => Buffer.from(content).toString('base64');
const storedPlans = (where) => server.services().database.prisma.plan.count({ where });

test("a plan is its course's staff's, or else its author's alone", async () => {
  const course = await newCourse(server);
  const [assistant, stranger] = [await course.assistant(), await server.person('TEACHER')];
  const shared = await newPlan(course.owner, undefined, { courseId: course.id });
  const own = await call(course.owner, 'Mutation.planCopy', { id: shared.id, title: 'Mine' });
  expect([await titlesFor(course.owner), await titlesFor(assistant)]).toEqual([['Mine', 'Odds'], ['Odds']]);
  expect(await titlesFor(stranger, { courseId: course.id })).toEqual([]);
  expect(await call(assistant, 'Query.plan', shared, PLAN)).toMatchObject({
    canEdit: true,
    canDelete: false,
  });
  expect([
    await refusalOf(assistant, 'Mutation.planDelete', { id: shared.id }),
    await refusalOf(assistant, 'Mutation.planCopy', { id: own.id }),
    await refusalOf(stranger, 'Mutation.planDelete', { id: shared.id }),
    await refusalOf(stranger, 'Mutation.planCopy', { id: 'bluffing-en', courseId: course.id }),
    await refusalOf(server.admin, 'Mutation.planDelete', { id: 'bluffing-en' }),
  ]).toEqual(['NOT_THE_AUTHOR', 'NO_SUCH_PLAN', 'NO_SUCH_PLAN', 'NO_SUCH_COURSE', 'PLAN_SHIPPED']);

  const authored = await newPlan(stranger);
  await server.admin.get(SET_ACTIVE, { ids: [stranger.id], active: false });
  await server.admin.get(ERASE, { id: stranger.id });
  expect(await storedPlans({ id: authored.id })).toBe(0);
});

test('a resend saves once, and an edit of an older version overwrites nothing', async () => {
  const teacher = await server.person('TEACHER');
  const [{ id }, again] = await Promise.all(
    [1, 2].map(() => newPlan(teacher, undefined, { requestId: 'once' })),
  );
  expect(again.id).toBe(id);
  const edit = (title) => ({
    id,
    version: 1,
    plan: { title, steps: [choice(), round(), note('Bye', 'a\r\n\r\n b ')] },
  });
  const saved = await call(teacher, 'Mutation.planUpdate', edit('Mine'), PLAN);
  expect(saved).toMatchObject({
    version: 2,
    steps: [choice(), round({ gamesEach: 1 }), { notes: 'a\n\nb' }],
  });
  expect(await call(teacher, 'Mutation.planUpdate', edit('Mine'), PLAN)).toEqual(saved);
  expect(await refusalOf(teacher, 'Mutation.planUpdate', edit('Theirs'))).toBe('PLAN_CHANGED');
  expect(await titlesFor(teacher)).toEqual(['Mine']);
});

test('plans are copied for next term, downloaded, frozen and deleted with their course', async () => {
  const { id, owner } = await newCourse(server);
  const plan = await newPlan(owner, undefined, { courseId: id });
  const { file } = await call(owner, 'Query.plan', { id: plan.id }, '{ file }');
  await call(owner, 'Mutation.courseSetArchived', { id, archived: true });
  expect(await call(owner, 'Query.plan', { id: plan.id }, PLAN)).toMatchObject({
    canEdit: false,
    canDelete: false,
  });
  expect(await refusalOf(owner, 'Mutation.planDelete', { id: plan.id })).toBe('COURSE_ARCHIVED');
  const zip = await call(owner, 'Query.courseExport', { courseId: id }, '');
  expect(strFromU8(unzipSync(Buffer.from(zip, 'base64'))['plans/1 Odds.json'])).toBe(file);

  const next = await call(owner, 'Mutation.courseCopy', { id, title: 'Spring' });
  await call(owner, 'Mutation.courseDelete', { id }, '');
  expect(await storedPlans({ courseId: id })).toBe(0);
  const { nodes } = await call(owner, 'Query.plans', {}, `{ nodes ${PLAN} }`);
  expect(nodes).toMatchObject([{ courseId: next.id, steps: plan.steps }]);
});

test('a file gives the same plan however an editor has saved it', async () => {
  const teacher = await server.person('TEACHER');
  const { file } = await call(teacher, 'Query.plan', { id: 'luck-and-skill-ru' }, '{ file }');
  const windows = file.replaceAll('\n', '\r\n');
  const variants = [file, `\ufeff${windows}`, JSON.stringify(JSON.parse(file))];
  for (const encoding of ['utf16le', 'utf16be'])
    variants.push(iconv.encode(windows, encoding, { addBOM: true }));
  for (const content of variants)
    expect(
      await call(teacher, 'Mutation.planImport', { contentBase64: base64(content) }, '{ file }'),
    ).toEqual({ file });
});

test("the guide's example of a file is taken, with what it leaves out filled in", async () => {
  const guide = readFileSync(new URL('../../../docs/plans.md', import.meta.url), 'utf8');
  const contentBase64 = base64(/```json\n(.*?)```/s.exec(guide)[1]);
  const { steps } = await call(server.admin, 'Mutation.planImport', { contentBase64 }, PLAN);
  expect(steps[1]).toMatchObject(round({ gamesEach: 1, rules: { limit: 18, openHands: false } }));
});

test('a damaged, foreign or newer file is refused with its cause, and saves nothing', async () => {
  const teacher = await server.person('TEACHER');
  const fileOf = (more) =>
    JSON.stringify(
      { format: 'facedown-plan', version: 1, title: 'Шансы', steps: [note('A')], ...more },
      null,
      2,
    );
  const second = (step) => fileOf({ steps: [note('A'), step] });
  const whole = Buffer.from(fileOf());
  const cases = [
    [' \n', { reason: 'PLAN_EMPTY' }],
    [Buffer.from([0x50, 0x4b, 3, 4, 0xff, 0x80]), { reason: 'NOT_A_PLAN' }],
    ['name,email\nAnn,a@b.example', { reason: 'NOT_A_PLAN' }],
    ['{ "title": "Some other program" }', { reason: 'NOT_A_PLAN' }],
    ['null', { reason: 'NOT_A_PLAN' }],
    [whole.subarray(0, -20), { reason: 'PLAN_CUT_SHORT' }],
    [whole.subarray(0, whole.indexOf('Ш') + 1), { reason: 'PLAN_CUT_SHORT' }],
    [fileOf().replace('"Шансы",', '"Шансы"'), { reason: 'PLAN_DAMAGED', line: 5 }],
    [iconv.encode(fileOf(), 'win1251'), { reason: 'PLAN_ENCODING' }],
    [fileOf({ summary: 'x'.repeat(2 ** 21) }), { reason: 'PLAN_TOO_LARGE' }],
    [fileOf({ version: 2, steps: 'anything' }), { reason: 'PLAN_TOO_NEW' }],
    [fileOf({ title: undefined }), { reason: 'FIELD_MISSING', field: 'title' }],
    [fileOf({ steps: [] }), { reason: 'NO_STEPS' }],
    [fileOf({ steps: Array(61).fill(note('A')) }), { reason: 'TOO_MANY_STEPS' }],
    [second({ kind: 'video' }), { reason: 'UNKNOWN_STEP', kind: 'video', step: 2 }],
    [second({ ...note('B'), minuts: 3 }), { reason: 'FIELD_UNKNOWN', field: 'minuts', step: 2 }],
    [second({ ...note('B'), minutes: 1.5 }), { reason: 'OUT_OF_RANGE', field: 'minutes' }],
    [second(note('B\0')), { reason: 'TEXT_UNPRINTABLE' }],
    [second(round({ game: 'Poker' })), { reason: 'UNKNOWN_GAME', game: 'Poker', step: 2 }],
    [second(round({ rules: { limit: '18' } })), { reason: 'FIELD_WRONG', field: 'limit' }],
    [second(round({ rules: { limit: 99 } })), { reason: 'OUT_OF_RANGE', field: 'limit' }],
    [second(round({ rules: { jokers: true } })), { reason: 'FIELD_UNKNOWN', field: 'jokers' }],
    [second(round({ seating: 'TABLES' })), { reason: 'NO_SUCH_SEATING' }],
    [second(round({ turnSeconds: 7.5 })), { reason: 'FIELD_WRONG', field: 'turnSeconds' }],
    [second(round({ rules: { lowestCard: 1 }, cardSource: 'DEALER' })), { reason: 'DEALERS_PACK' }],
    [second(debrief({ topics: ['gossip'] })), { reason: 'FIELD_WRONG', field: 'topics.0' }],
    [
      second({ kind: 'question', settings: { text: 'Which?', choices: ['One'] } }),
      { reason: 'CHOICE_COUNT' },
    ],
    [second(prediction), { reason: 'NOTHING_TO_PREDICT', step: 2 }],
  ];
  for (const [content, cause] of cases) {
    const { errors } = await teacher.send(documentFor('Mutation.planImport'), {
      contentBase64: base64(content),
    });
    expect(errors?.[0].extensions).toMatchObject({ code: 'BAD_INPUT', ...cause });
  }
  expect(await titlesFor(teacher)).toEqual([]);
});
