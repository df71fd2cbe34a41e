import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { call, newCourse } from '../../support/actors/courses.ts';
import { exported, readCsv } from '../../support/actors/debrief.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import {
  ANSWER,
  ASK,
  askOf,
  LUCK_OR_SKILL,
  predict,
  READ_QUESTION,
  reasonOf,
  REVEAL,
  WATCH_BOARD,
  WATCH_PHONE,
} from '../../support/actors/questions.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

test('a choice reaches every phone, stays secret and changeable until the reveal, and outlives a restart', async () => {
  const lesson = await newLesson(server);
  const { teacher } = lesson;
  const [ann, ben] = [await lesson.guest('Ann'), await lesson.student({ name: 'Ben' })];
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER');
  const [phone, board] = [
    ann.subscribe(WATCH_PHONE, { id: lesson.id }),
    teacher.subscribe(WATCH_BOARD, { id: lesson.id }),
  ];
  await phone.until();

  const { id } = await askOf(lesson, { ...LUCK_OR_SKILL, requestId: 'once' });
  expect((await askOf(lesson, { text: 'Again?', requestId: 'once' })).id).toBe(id);
  expect(await phone.until(({ questions }) => questions.length === 1)).toMatchObject({
    gameId: expect.any(String),
    questions: [{ id, ...LUCK_OR_SKILL, shown: true, myAnswer: null }],
  });
  const late = await lesson.guest('Cy');
  expect((await late.subscribe(WATCH_PHONE, { id: lesson.id }).until()).questions).toMatchObject([{ id }]);

  await Promise.all([ann, ben, late].map((student) => student.get(ANSWER, { id, value: 0 })));
  const secret = { answerCount: 3, counts: null, distribution: null, revealed: false };
  expect(await ann.get(ANSWER, { id, value: 2 })).toMatchObject({ ...secret, myAnswer: 2 });
  await board.until(({ shownQuestion }) => shownQuestion?.answerCount === 3);
  for (const viewer of [teacher, server.admin])
    expect(await viewer.get(READ_QUESTION, { id })).toMatchObject({ ...secret, myAnswer: null });
  expect(await exported(lesson, 'ANSWERS')).toEqual([]);
  expect(JSON.stringify([phone.frames, board.frames])).not.toMatch(/"counts":\[/);

  await server.restart();
  const again = ann.subscribe(WATCH_PHONE, { id: lesson.id });
  expect((await again.until()).questions).toMatchObject([{ ...secret, myAnswer: 2 }]);
  expect((await teacher.get(REVEAL, { id })).counts).toEqual([2, 0, 1]);
  expect((await again.until(({ questions }) => questions[0].revealed)).questions[0].counts).toEqual([
    2, 0, 1,
  ]);
  expect(await reasonOf(ann, ANSWER, { id, value: 1 })).toBe('QUESTION_OVER');
  // The resend of an answer whose acknowledgement was lost.
  expect((await ann.get(ANSWER, { id, value: 2 })).counts).toEqual([2, 0, 1]);

  await lesson.do('participantRemove', { userId: late.id });
  expect(await teacher.get(READ_QUESTION, { id })).toMatchObject({ answerCount: 2, counts: [1, 0, 1] });
  expect(await late.get(READ_QUESTION, { id })).toBeNull();
  expect(await exported(lesson, 'ANSWERS')).toMatchObject([
    { name: 'Ann', question_number: '1', question: 'Luck or skill?', value: '2', answer: 'Both' },
    { name: 'Ben', value: '0', answer: 'Luck' },
  ]);
});

test('answers that race the reveal are counted if and only if they were acknowledged', async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(30);
  const { id } = await askOf(lesson);
  await guests[0].get(ANSWER, { id, value: 1 });
  const answering = (some) => some.map((guest) => reasonOf(guest, ANSWER, { id, value: 1 }));
  const early = answering(guests.slice(0, 15));
  const revealing = lesson.teacher.get(REVEAL, { id });
  const reasons = await Promise.all([...early, ...answering(guests.slice(15))]);

  expect(reasons.filter((reason) => reason && reason !== 'QUESTION_OVER')).toEqual([]);
  const counts = [0, reasons.filter((reason) => !reason).length, 0];
  expect((await revealing).counts).toEqual(counts);
  expect(await exported(lesson, 'ANSWERS')).toHaveLength(counts[1]);
});

test('an answer is judged by the stored lesson when memory is behind it', async () => {
  const lesson = await newLesson(server);
  const guest = await lesson.guest();
  const { id } = await askOf(lesson);
  const { prisma } = server.services().database;
  await prisma.lesson.update({ where: { id: lesson.id }, data: { revision: { increment: 1 } } });
  expect(await guest.get(ANSWER, { id, value: 1 })).toMatchObject({ myAnswer: 1 });
  await prisma.question.update({ where: { id }, data: { revealedAt: new Date() } });
  expect(await reasonOf(guest, ANSWER, { id, value: 2 })).toBe('QUESTION_OVER');
});

test('a question or an answer that makes no sense is refused by name, and stores nothing', async () => {
  const lesson = await newLesson(server);
  const guest = await lesson.guest();
  const other = await newLesson(server, {}, lesson.teacher);
  await other.guest();
  const foreign = await other.start('GREED_TABLES');
  for (const [reason, input] of [
    ['TEXT_EMPTY', { text: ' ' }],
    ['TEXT_TOO_LONG', { text: 'why '.repeat(80) }],
    ['CHOICE_COUNT', { choices: ['Only'] }],
    ['CHOICE_COUNT', { choices: [...'abcdefghi'] }],
    ['CHOICE_TWICE', { choices: ['Yes', ' yes'] }],
    ['CHOICES_AND_RANGE', { choices: ['Yes', 'No'], min: 0 }],
    ['EMPTY_RANGE', { min: 5, max: 5 }],
    ['BAD_STEP', { step: 0 }],
    ['BAD_STEP', { min: 0, max: 1, step: 2 }],
    ['NUMBER_TOO_LARGE', { max: 1e300 }],
    ['PREDICTION_HAS_RANGE', { max: 5, prediction: { kind: 'THRESHOLD' } }],
    ['NO_ROUND_TO_PREDICT', { prediction: { kind: 'THRESHOLD', roundId: foreign.id } }],
  ])
    expect(
      await reasonOf(lesson.teacher, ASK, { input: { lessonId: lesson.id, text: 'Why?', ...input } }),
    ).toBe(reason);
  expect((await lesson.read('questions { id }')).questions).toEqual([]);

  const choice = await askOf(lesson);
  const number = await askOf(lesson, { text: 'How long?', min: 0.1, max: 2, step: 0.1, unit: 's' });
  await guest.get(ANSWER, { id: number.id, value: 0.3 });
  for (const [reason, { id }, value] of [
    ['NO_SUCH_CHOICE', choice, 3],
    ['NO_SUCH_CHOICE', choice, 0.5],
    ['NO_SUCH_CHOICE', choice, -1],
    ['OUT_OF_RANGE', number, 2.1],
    ['ANSWER_OFF_STEP', number, 0.35],
  ])
    expect(await reasonOf(guest, ANSWER, { id, value })).toBe(reason);
  expect(await lesson.teacher.get(REVEAL, number)).toMatchObject({
    answerCount: 1,
    distribution: { median: 0.3 },
  });
});

test('one question is on the projector at a time, and the others stay open until they are revealed or withdrawn', async () => {
  const lesson = await newLesson(server);
  const { teacher } = lesson;
  const guest = await lesson.guest();
  const phone = guest.subscribe(WATCH_PHONE, { id: lesson.id });
  const onPhone = (...expected) =>
    phone.until(
      ({ questions }) => `${questions.map(({ text, shown }) => text + (shown ? '!' : ''))}` === `${expected}`,
    );

  const [first, second] = [await askOf(lesson, { text: 'A' }), await askOf(lesson, { text: 'B' })];
  await onPhone('B!', 'A');
  await call(teacher, 'Mutation.questionShow', { questionId: first.id, shown: true });
  // From a page that still has the other on show.
  await call(teacher, 'Mutation.questionShow', { questionId: second.id, shown: false });
  await onPhone('A!', 'B');
  await lesson.start('GREED_TABLES');
  await onPhone('B', 'A');

  for (const { id } of [first, second]) await guest.get(ANSWER, { id, value: -7.5 });
  await call(teacher, 'Mutation.questionWithdraw', { questionId: second.id }, '');
  await onPhone('A');
  expect(await reasonOf(guest, ANSWER, { id: second.id, value: 1 })).toBe('NO_SUCH_QUESTION');
  expect(await server.services().database.prisma.answer.count({ where: { lessonId: lesson.id } })).toBe(1);

  await lesson.do('lessonClose');
  await onPhone();
  expect(await exported(lesson, 'ANSWERS')).toMatchObject([{ question: 'A', answer: '-7.5' }]);
  expect(await reasonOf(teacher, ASK, { input: { lessonId: lesson.id, text: 'C' } })).toBe('LESSON_CLOSED');
});

test("a guest's answer follows their credit into the archive, loses its name on erasure, and goes with the course", async () => {
  const course = await newCourse(server);
  const { id: courseId, owner } = course;
  const student = await course.student({ name: 'Анна Ёлкина' });
  const lesson = await newLesson(server, { courseId }, owner);
  const guest = await lesson.guest('Nyura');
  const { id } = await askOf(lesson, { text: '=1+1', choices: ['=2', 'No'] });
  await guest.get(ANSWER, { id, value: 0 });
  await owner.get(REVEAL, { id });
  expect(await lesson.do('participantLink', { userId: guest.id, memberId: student.id })).toBeUndefined();

  const zip = unzipSync(Buffer.from(await call(owner, 'Query.courseExport', { courseId }, ''), 'base64'));
  expect(readCsv(strFromU8(zip['lessons/1 Chance/answers.csv']))).toMatchObject([
    { student_id: student.id, name: 'Анна Ёлкина', question: "'=1+1", answer: "'=2" },
  ]);
  await call(owner, 'Mutation.usersErase', { userIds: [student.id] }, '');
  const erased = await exported(lesson, 'ANSWERS');
  expect(erased).toMatchObject([{ value: '0' }]);
  expect(JSON.stringify(erased)).not.toMatch(/Ёлкина|Nyura/);

  await call(owner, 'Mutation.courseDelete', { id: courseId }, '');
  expect(await owner.get(READ_QUESTION, { id })).toBeNull();
  const { database, sweeper } = server.services();
  await sweeper.idle();
  const where = { lessonId: lesson.id };
  expect([
    await database.prisma.question.count({ where }),
    await database.prisma.answer.count({ where }),
  ]).toEqual([0, 0]);
});

test('simulated students answer plausibly, and a rehearsal leaves no question or answer behind', async () => {
  const lesson = await newLesson(server);
  const guest = await lesson.guest();
  const real = await askOf(lesson);
  await guest.get(ANSWER, { id: real.id, value: 1 });
  await lesson.do('lessonRehearse', { count: 40 });
  expect((await guest.get(READ_QUESTION, real)).answerCount).toBe(41);

  for (const [asked, lowest, highest] of [
    [await predict(lesson, 'THRESHOLD'), 10, 19],
    [await predict(lesson, 'THRESHOLD', { game: { greed: {} } }), 100, 800],
    [await askOf(lesson, { text: 'How cold?', max: -20 }), -120, -20],
  ]) {
    const { answerCount, distribution } = await lesson.teacher.get(REVEAL, asked);
    expect(answerCount).toBe(40);
    expect(distribution.bins.length).toBeGreaterThan(2);
    expect(distribution.bins.filter(({ from }) => from < lowest || from > highest)).toEqual([]);
  }

  await lesson.do('lessonEndRehearsal');
  expect((await lesson.read('questions { id }')).questions).toEqual([{ id: real.id }]);
  expect((await lesson.teacher.get(REVEAL, real)).counts).toEqual([0, 1, 0]);
});
