import { expect, test, vi } from 'vitest';
import { createTournament, editTournament } from '../../../api/strategies/tournaments/homework.ts';
import { announceTournament } from '../../../api/strategies/tournaments/store.ts';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import {
  CLOSE,
  newTournament,
  takeUpTo,
  tournamentOf,
  WATCH_TOURNAMENT,
} from '../../support/actors/tournaments.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const prisma = () => server.services().database.prisma;
const namesOf = (people) => people.map(({ name }) => name).toSorted();
const listedTo = async (viewer) =>
  (await call(viewer, 'Query.tournaments', {}, '{ nodes { id } }')).nodes.map(({ id }) => id);

test('an entry is replaceable, is its owner’s secret, and one that races the close is either in or refused', async () => {
  const lesson = await newLesson(server);
  const { teacher, id: lessonId } = lesson;
  const input = { lessonId, requestId: 'once' };
  const [tournament, same] = await Promise.all([
    newTournament(teacher, input),
    newTournament(teacher, input),
  ]);
  expect(same.id).toBe(tournament.id);
  const other = { input: { lessonId, title: 'Two', game: { greed: {} } } };
  expect(await refusalOf(teacher, 'Mutation.tournamentOpen', other)).toBe('TOURNAMENT_OPEN');
  expect(await lesson.read('tournament { id }')).toEqual({ tournament: { id: tournament.id } });

  const [ann, ...others] = await lesson.guests(16);
  const screen = teacher.subscribe(WATCH_TOURNAMENT, { id: tournament.id });
  await screen.until();
  await tournament.enter(ann, takeUpTo(10));
  await tournament.enter(ann, takeUpTo(17));
  expect(await tournament.enter(ann, [{ when: [{ fact: 'luck' }], chance: 1 }])).toBe('NO_SUCH_FACT');
  await screen.until(({ entryCount }) => entryCount === 1);
  const seen =
    'myEntry { strategy { when { max } } } myStanding { name } standings { nodes { name } } crossTable { rows { name } }';
  const nothing = { myEntry: null, myStanding: null, standings: null, crossTable: null };
  expect(await tournament.read(seen, ann)).toEqual({
    ...nothing,
    myEntry: { strategy: [{ when: [{ max: 17 }] }] },
  });
  for (const viewer of [teacher, server.admin, others[0]])
    expect(await tournament.read(seen, viewer)).toEqual(nothing);

  const entering = (guests) => guests.map((guest) => tournament.enter(guest, takeUpTo(14)));
  const early = entering(others.slice(0, 8));
  await early[0];
  const closing = teacher.get(CLOSE, { tournamentId: tournament.id });
  const refusals = await Promise.all([...early, ...entering(others.slice(8))]);
  await closing;
  expect(refusals.filter((reason) => reason && reason !== 'TOURNAMENT_CLOSED')).toEqual([]);
  const taken = others.filter((_, index) => !refusals[index]);
  expect(namesOf(await tournament.close())).toEqual(namesOf([ann, ...taken]));
  expect(await tournament.enter(ann, takeUpTo(14))).toBe('TOURNAMENT_CLOSED');
});

test('the removed and the erased are left out before the close, and unnamed after it; a lesson’s end closes it', async () => {
  const lesson = await newLesson(server);
  const tournament = await newTournament(lesson.teacher, { lessonId: lesson.id });
  const [removed, readmitted, removedLater] = await lesson.guests(3);
  const [erased, erasedLater] = [await lesson.student(), await lesson.student()];
  for (const person of [removed, readmitted, removedLater, erased, erasedLater])
    await tournament.enter(person, takeUpTo(13));
  for (const { id: userId } of [removed, readmitted]) await lesson.do('participantRemove', { userId });
  await lesson.do('participantReadmit', { userId: readmitted.id });
  await call(server.admin, 'Mutation.userErase', { id: erased.id }, '');
  expect(await tournament.enter(removed, [])).toBe('NO_SUCH_TOURNAMENT');
  expect(await tournament.read('entryCount')).toEqual({ entryCount: 3 });
  expect(await prisma().tournamentEntry.count({ where: { userId: erased.id } })).toBe(0);

  await lesson.do('lessonClose');
  expect(namesOf(await tournament.standings())).toEqual(namesOf([readmitted, removedLater, erasedLater]));
  await lesson.do('participantRemove', { userId: removedLater.id });
  await call(server.admin, 'Mutation.userErase', { id: erasedLater.id }, '');
  const anonymous = expect.stringMatching(/^Anonymous/);
  expect(namesOf(await tournament.standings())).toEqual([anonymous, anonymous, readmitted.name]);

  await call(lesson.teacher, 'Mutation.lessonDelete', { lessonId: lesson.id }, '');
  expect(await tournament.read('id')).toBeNull();
  expect(await prisma().tournamentEntry.count({ where: { tournamentId: tournament.id } })).toBe(0);
});

test('simulated students enter and revise, up to the limit, and go with the rehearsal', async () => {
  const lesson = await newLesson(server);
  const first = await newTournament(lesson.teacher, { lessonId: lesson.id });
  await lesson.do('lessonRehearse', { count: 20 });
  await lesson.teacher
    .subscribe(WATCH_TOURNAMENT, { id: first.id })
    .until(({ entryCount }) => entryCount === 20);
  expect(new Set((await first.close()).map(({ place }) => place)).size).toBeGreaterThan(4);
  const second = await first.again();
  expect(await second.read('entryCount carriedOverCount')).toEqual({ entryCount: 20, carriedOverCount: 0 });
  await lesson.do('lessonEndRehearsal');
  expect([await second.read('id'), await lesson.read('tournament { id }')]).toEqual([
    null,
    { tournament: null },
  ]);

  const game = { twentyOne: { lowestCard: 1 } };
  const real = await newTournament(lesson.teacher, { lessonId: lesson.id, game });
  const [ann, bob] = await lesson.guests(2);
  await real.enter(ann, []);
  expect(await lesson.do('lessonRehearse')).toBe('REAL_ENTRIES');
  await call(lesson.teacher, 'Mutation.tournamentDelete', { tournamentId: real.id }, '');
  await lesson.do('lessonRehearse', { count: 320 });
  const crowded = await newTournament(lesson.teacher, { lessonId: lesson.id, game });
  const answers = await Promise.all([ann, bob].map((guest) => crowded.enter(guest, [])));
  expect(answers.toSorted()).toEqual(['TOURNAMENT_FULL', undefined]);
  expect(await crowded.enter([ann, bob][answers.indexOf(undefined)], takeUpTo(9))).toBeUndefined();
  expect(await crowded.read('entryCount maxEntries')).toEqual({ entryCount: 300, maxEntries: 300 });
  await call(lesson.teacher, 'Mutation.tournamentDelete', { tournamentId: crowded.id }, '');
});

test('a course’s tournament is for its students, is frozen by archiving, and goes with the course', async () => {
  const [course, elsewhere] = [await newCourse(server), await newCourse(server)];
  const [ann, leaver, stranger] = [await course.student(), await course.student(), await elsewhere.student()];
  const assistant = await course.assistant();
  const tournament = await newTournament(assistant, { courseId: course.id });
  expect(await listedTo(ann)).toEqual([tournament.id]);
  for (const student of [ann, leaver]) await tournament.enter(student, takeUpTo(14));
  for (const outsider of [stranger, elsewhere.owner]) {
    expect([await tournament.read('id', outsider), await listedTo(outsider)]).toEqual([null, []]);
    expect(await tournament.enter(outsider, [])).toBe('NO_SUCH_TOURNAMENT');
  }
  for (const insider of [ann, course.owner]) expect(await listedTo(insider)).toEqual([tournament.id]);
  expect(await listedTo(server.admin)).toContain(tournament.id);

  await call(course.owner, 'Mutation.courseUnenrol', { courseId: course.id, userIds: [leaver.id] }, '');
  const archive = (archived) => call(course.owner, 'Mutation.courseSetArchived', { id: course.id, archived });
  await archive(true);
  expect(await tournament.enter(ann, [])).toBe('COURSE_ARCHIVED');
  expect(await refusalOf(assistant, 'Mutation.tournamentClose', { tournamentId: tournament.id })).toBe(
    'COURSE_ARCHIVED',
  );
  await archive(false);
  expect(await tournament.close()).toEqual([{ name: ann.name, place: 1 }]);
  expect(await refusalOf(assistant, 'Mutation.tournamentDelete', { tournamentId: tournament.id })).toBe(
    'NOT_AN_OWNER',
  );

  await call(course.owner, 'Mutation.courseDelete', { id: course.id }, '');
  expect(await tournament.read('id', server.admin)).toBeNull();
  expect(await prisma().tournamentResult.count({ where: { tournamentId: tournament.id } })).toBe(0);
});

test('one with times opens and closes by them, and restarts before and in the middle of scoring lose nothing', async () => {
  const course = await newCourse(server);
  const section = await course.section('A');
  const [ann, bob] = [
    await course.student({ groupIds: [section] }),
    await course.student({ groupIds: [section] }),
  ];
  const uninvited = await course.student();
  const inHours = (hours) => new Date(server.clock.now() + hours * 3_600_000);
  const setup = {
    kind: 'TwentyOne',
    houseRules: server.services().play.registry.get('TwentyOne').houseRules.standard,
  };
  const terms = { title: 'Set', groupIds: [section], opensAt: inHours(1), closesAt: inHours(2) };
  const { id } = await createTournament(prisma(), {
    ...terms,
    setup,
    courseId: course.id,
    teacherId: course.owner.id,
  });
  const tournament = tournamentOf(course.owner, id);
  expect([await tournament.enter(ann, []), await listedTo(ann)]).toEqual(['NO_SUCH_TOURNAMENT', []]);
  await prisma().$transaction((tx) => editTournament(tx, id, { closesAt: inHours(3) }));
  await announceTournament(server.services().database.bus, id);
  await server.restart();
  await server.services().tournaments.closing.settle(id);

  await server.clock.advance(2.5 * 3_600_000);
  expect(await tournament.enter(uninvited, [])).toBe('NO_SUCH_TOURNAMENT');
  await tournament.enter(ann, takeUpTo(14));
  await tournament.enter(bob, takeUpTo(19));
  const untilStopped = (_setup, _entries, { signal, onProgress }) =>
    new Promise((_resolve, reject) => {
      onProgress(0.5);
      signal.addEventListener('abort', () => reject(signal.reason));
    });
  vi.spyOn(server.services().matches, 'tournament').mockImplementation(untilStopped);
  await server.clock.advance(0.5 * 3_600_000);
  const phone = ann.subscribe(WATCH_TOURNAMENT, { id });
  expect(await phone.until(({ progress }) => progress > 0.4)).toMatchObject({ status: 'SCORING' });
  await expect(
    prisma().$transaction((tx) => editTournament(tx, id, { closesAt: inHours(9) })),
  ).rejects.toThrow('closed');

  await server.restart();
  expect(await tournament.standings()).toEqual([
    { name: ann.name, place: 1 },
    { name: bob.name, place: 2 },
  ]);
});
