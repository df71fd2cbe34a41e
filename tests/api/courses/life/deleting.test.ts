import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { LOOK_AGAIN_MS } from '../../../../api/courses/deleting/sweeper.ts';
import { startFacedown } from '../../../../api/facedown.ts';
import { createLog } from '../../../../api/platform/log.ts';
import { GAMES_A_STEP } from '../../../../api/play/log/tombstones.ts';
import { call, newCourse, refusalOf } from '../../../support/actors/courses.ts';
import { JOIN, newLesson, WATCH_PLACE } from '../../../support/actors/lessons.ts';
import { apiClient } from '../../../support/clients/client.ts';
import { useServer } from '../../../support/server.ts';

const server = useServer();
const prisma = () => server.services().database.prisma;
const swept = () => server.services().sweeper.idle();
const deleteCourse = ({ id, owner }) => call(owner, 'Mutation.courseDelete', { id }, '');
const deleteLesson = ({ id, teacher }) => call(teacher, 'Mutation.lessonDelete', { lessonId: id }, '');
const gameIds = async (viewer, args = {}) =>
  (await call(viewer, 'Query.games', args, '{ nodes { id } }')).nodes.map(({ id }) => id);

const PREVIEW = '{ lessons games runningGames guests students }';
const TASKS = 'myTasks { kind game { id } }';
const ON_DEVICE = 'mutation { greedStartOnDevice(input: { names: ["A", "B"] }) { id } }';

/** A student and a guest have played one round, whose result is unread, and are in the middle of another. */
async function busyLesson(course, student) {
  const lesson = await newLesson(server, { courseId: course.id }, course.owner);
  await student.get(JOIN, { code: lesson.code });
  const guest = await lesson.guest();
  await lesson.start('TWENTY_ONE_IN_PAIRS');
  const [ended] = (await lesson.playOut([student, guest])).games;
  await server.services().reviews.graded();
  await lesson.start('TWENTY_ONE_IN_PAIRS', { turnSeconds: 30 });
  const [running] = (await lesson.round()).games;
  return { ...lesson, guest, ids: [ended.id, running.id] };
}

async function rowsOf(ids) {
  const where = { gameId: { in: ids } };
  const { game, gameEntry, gamePlayer, seatResult, decision } = prisma();
  const counts = [gameEntry, gamePlayer, seatResult, decision].map((model) => model.count({ where }));
  return Promise.all([game.count({ where: { id: { in: ids } } }), ...counts]);
}

async function expectHidden(lesson, student) {
  for (const viewer of [student, server.admin]) {
    for (const id of lesson.ids) expect(await call(viewer, 'Query.game', { id })).toBeNull();
    expect(await call(viewer, 'Query.lesson', { id: lesson.id })).toBeNull();
    expect((await gameIds(viewer)).filter((id) => lesson.ids.includes(id))).toEqual([]);
  }
  expect(await student.get(`{ ${TASKS} }`)).toEqual([]);
  expect(await student.get('{ me { record { games } } }')).toEqual({ record: { games: 0 } });
  expect(await refusalOf(student, 'Mutation.twentyOneStand', { gameId: lesson.ids[1] })).toBe('NOT_FOUND');
  expect((await student.send(JOIN, { code: lesson.code })).errors[0].extensions.code).toBe('NOT_FOUND');
}

/** A student whose home is one course, and who is also in another. */
async function twoCourses() {
  const course = await newCourse(server);
  const other = await newCourse(server, course.owner, 'Statistics');
  const student = await course.student();
  await call(course.owner, 'Mutation.courseEnrol', { courseId: other.id, userIds: [student.id] }, '');
  return { course, other, student };
}

describe('deleting a lesson', () => {
  test('removes its games, grades and guests, ends its subscriptions, and leaves the rest', async () => {
    const course = await newCourse(server);
    const student = await course.student();
    const kept = await busyLesson(course, await course.student());
    const lesson = await busyLesson(course, student);
    await lesson.do('participantLink', { userId: lesson.guest.id, memberId: (await course.student()).id });
    const streams = [
      student.subscribe(WATCH_PLACE, { id: lesson.id }),
      student.subscribe(`subscription { game(id: "${lesson.ids[1]}") { id } }`),
      lesson.teacher.subscribe(`subscription { lesson(id: "${lesson.id}") { id } }`),
    ];
    for (const stream of streams) await stream.until(Boolean);
    expect(await call(course.owner, 'Query.lessonDeletionPreview', { lessonId: lesson.id }, PREVIEW)).toEqual(
      { lessons: 1, games: 2, runningGames: 1, guests: 1, students: 0 },
    );
    expect(await rowsOf(lesson.ids)).not.toContain(0);
    const before = await rowsOf(kept.ids);

    expect(await deleteLesson(lesson)).toBe(true);
    await expectHidden(lesson, student);
    await expect.poll(() => streams.map(({ ended }) => ended)).toEqual([true, true, true]);
    expect(await lesson.guest.refusal(`{ ${TASKS} }`)).toBe('UNAUTHENTICATED');
    await swept();
    expect(await rowsOf(lesson.ids)).toEqual([0, 0, 0, 0, 0]);
    expect(await prisma().user.count({ where: { id: lesson.guest.id } })).toBe(0);
    expect(await prisma().guestCredit.count({ where: { guestId: lesson.guest.id } })).toBe(0);
    expect(await prisma().lesson.count({ where: { id: lesson.id } })).toBe(0);
    expect(await rowsOf(kept.ids)).toEqual(before);
    expect(await refusalOf(course.owner, 'Mutation.lessonDelete', { lessonId: lesson.id })).toBe(
      'NO_SUCH_LESSON',
    );
    await kept.do('lessonClose');
  });

  test('is not for assistants, nor in an archive', async () => {
    const course = await newCourse(server);
    const assistant = await course.assistant();
    const { id } = await newLesson(server, { courseId: course.id }, assistant);
    const tries = async (viewer) => [
      (await call(viewer, 'Query.lesson', { id }, '{ canDelete }')).canDelete,
      await refusalOf(viewer, 'Mutation.lessonDelete', { lessonId: id }),
    ];
    expect(await tries(assistant)).toEqual([false, 'NOT_AN_OWNER']);
    expect(await refusalOf(assistant, 'Mutation.courseDelete', { id: course.id })).toBe('NOT_AN_OWNER');
    await call(course.owner, 'Mutation.courseSetArchived', { id: course.id, archived: true });
    expect(await tries(course.owner)).toEqual([false, 'COURSE_ARCHIVED']);
    expect(await deleteCourse(course)).toBe(true);
  });
});

describe('deleting a course', () => {
  test('erases only its own students who belong nowhere else, and gives the others a new home', async () => {
    const { course, other, student } = await twoCourses();
    const club = await call(course.owner, 'Mutation.groupCreate', { name: 'Chess club' });
    const section = await course.section('A');
    const [only, inClub, visitor, shared] = [
      await course.student(),
      await course.student(),
      await other.student(),
      await server.person('STUDENT'),
    ];
    await call(server.admin, 'Mutation.usersMove', { userIds: [inClub.id], toGroupId: club.id }, '');
    await call(
      course.owner,
      'Mutation.courseEnrol',
      { courseId: course.id, userIds: [visitor.id, shared.id] },
      '',
    );
    const lesson = await busyLesson(course, student);
    const practice = await only.get(ON_DEVICE);
    const elsewhere = await visitor.get(ON_DEVICE);
    expect(await call(course.owner, 'Query.courseDeletionPreview', { id: course.id }, PREVIEW)).toEqual({
      lessons: 1,
      games: 3,
      runningGames: 2,
      guests: 1,
      students: 3,
    });

    expect(await deleteCourse(course)).toBe(true);
    await expectHidden(lesson, student);
    expect(await course.read('id', server.admin)).toBeNull();
    expect(await only.refusal(`{ ${TASKS} }`)).toBe('UNAUTHENTICATED');
    const stored = ({ id }) =>
      prisma().user.findUnique({ where: { id }, select: { kind: true, homeId: true } });
    expect(await Promise.all([only, student, inClub, visitor, shared].map(stored))).toEqual([
      { kind: 'ERASED', homeId: null },
      { kind: 'MEMBER', homeId: other.id },
      { kind: 'MEMBER', homeId: null },
      { kind: 'MEMBER', homeId: other.id },
      { kind: 'MEMBER', homeId: null },
    ]);
    await swept();
    expect(await rowsOf([...lesson.ids, practice.id])).toEqual([0, 0, 0, 0, 0]);
    expect(await prisma().course.count({ where: { id: course.id } })).toBe(0);
    expect(await prisma().group.count({ where: { id: section } })).toBe(0);
    expect(await gameIds(visitor)).toEqual([elsewhere.id]);
    const log = await call(server.admin, 'Query.auditLog', { first: 2 }, '{ nodes { action actor { id } } }');
    const actor = { id: course.owner.id };
    expect(log.nodes).toEqual([
      { action: 'PERSON_ERASED', actor },
      { action: 'COURSE_DELETED', actor },
    ]);
  });

  test('is complete for everyone before anything is removed, and a restart finishes it', async () => {
    const { course, student } = await twoCourses();
    const only = await course.student();
    const lesson = await busyLesson(course, student);
    const inbox = student.subscribe(`subscription { ${TASKS} }`);
    const { id } = await student.get(ON_DEVICE);
    await inbox.until((tasks) => tasks.length > 0);
    await server.services().sweeper.stop();

    await deleteCourse(course);
    expect(await rowsOf(lesson.ids)).not.toContain(0);
    await inbox.until((tasks) => tasks.length === 0);
    await expectHidden(lesson, student);
    await server.restart();
    await expectHidden(lesson, student);
    await swept();
    expect(await rowsOf([...lesson.ids, id])).toEqual([0, 0, 0, 0, 0]);
    expect(await prisma().user.findUnique({ where: { id: only.id } })).toMatchObject({
      kind: 'ERASED',
      username: null,
    });
    expect(await prisma().course.count({ where: { id: course.id } })).toBe(0);
  });

  test('that stops half-way through its games finishes at the next start', async () => {
    const { course, student } = await twoCourses();
    await Promise.all(Array.from({ length: GAMES_A_STEP + 5 }, () => student.get(ON_DEVICE)));
    const left = () => prisma().game.count({ where: { courseId: course.id } });
    const { database, sweeper } = server.services();
    const { query } = database;
    vi.spyOn(database, 'query').mockImplementation((sql, ...rest) => {
      if (sql.includes('DELETE FROM "Game"')) void sweeper.stop();
      return query(sql, ...rest);
    });
    await deleteCourse(course);
    await swept();
    expect(await left()).toBe(5);

    await server.restart();
    expect(await gameIds(student)).toEqual([]);
    await swept();
    expect(await left()).toBe(0);
  });

  test('also takes a game whose start was under way', async () => {
    const { course, student } = await twoCourses();
    const { play, roster } = server.services();
    const person = await roster.directory.get(student.id);
    await deleteCourse(course);
    await swept();
    const seats = [{ ownerId: student.id }, { ownerId: null, bot: 'PERFECT' }];
    const { header } = await play.starter.start(person, null, () => ({
      kind: 'Greed',
      seats,
      courseId: course.id,
    }));
    expect(await call(student, 'Query.game', { id: header.id })).toBeNull();
    const listed = await call(server.admin, 'Query.games', { courseId: course.id }, '{ nodes { id } }');
    expect(listed.nodes).toEqual([]);
    await server.clock.advance(LOOK_AGAIN_MS);
    await swept();
    expect(await rowsOf([header.id])).toEqual([0, 0, 0, 0, 0]);
  });

  if (inject('postgresUrl'))
    test('reaches the other processes', async () => {
      const log = createLog('silent');
      const second = await startFacedown(
        { ...server.services().config, port: 0 },
        { log, clock: server.clock },
      );
      const { course, student } = await twoCourses();
      const there = apiClient(() => `http://127.0.0.1:${second.port}`, student.token);
      onTestFinished(() => Promise.resolve(there.disconnect()).then(() => second.stop()));
      const lesson = await busyLesson(course, student);
      const game = there.subscribe(`subscription { game(id: "${lesson.ids[1]}") { id } }`);
      await game.until(Boolean);
      expect(await call(there, 'Query.game', { id: lesson.ids[0] })).not.toBeNull();

      await deleteCourse(course);
      await expectHidden(lesson, there);
      await expect.poll(() => game.ended).toBe(true);
      expect(await second.services.play.tables.runningOf(student.id)).toEqual([]);
      expect(second.services.lessons.rooms.held(lesson.id)).toBeUndefined();
    });

  test('logs no error', () => {
    expect(server.logLines.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });
});
