import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEBRIEF, EXPORT, exported, total } from '../../support/actors/debrief.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const newGroup = async (name) =>
  (await server.admin.get('mutation ($name: String!) { groupCreate(name: $name) { id } }', { name })).id;

test("absentees have rows, and a linked guest's credit goes to the person on the roster", async () => {
  const groupIds = [await newGroup('Year 1')];
  const lesson = await newLesson(server, { groupIds });
  const ann = await lesson.student({ name: 'Ann', username: 'ann', groupIds });
  const ben = await server.person('STUDENT', { name: 'Ben', username: 'ben', groupIds });
  await server.person('STUDENT', { name: 'Cy', username: 'cy', groupIds });
  const [benny, dot, eve] = await Promise.all(['Benny', 'Dot', 'Eve'].map((name) => lesson.guest(name)));
  await lesson.do('participantRemove', { userId: eve.id });
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { gamesEach: 2 });
  await lesson.playOut([ann, benny, dot, lesson.teacher]);
  await lesson.do('participantLink', { userId: benny.id, memberId: ben.id });

  const roster = { kind: 'roster', group: 'Year 1' };
  const students = await exported(lesson, 'STUDENTS');
  expect(students).toMatchObject([
    { ...roster, name: 'Ann', username: 'ann', attendance: 'present', games: '2' },
    { ...roster, name: 'Ben', username: 'ben', attendance: 'present', games: '2', joined_as: 'Benny' },
    { ...roster, name: 'Cy', username: 'cy', attendance: 'absent', games: '0', decision_quality: '' },
    { kind: 'guest', name: 'Dot', username: '', attendance: 'present', games: '2' },
    { kind: 'guest', name: 'Eve', attendance: 'removed', games: '0' },
  ]);
  const decisions = await exported(lesson, 'DECISIONS');
  expect(new Set(decisions.map(({ student_id }) => student_id))).toEqual(new Set([ann.id, ben.id, dot.id]));
  expect(total(decisions, ({ username }) => username === 'ben')).toBe(Number(students[1].decisions));

  await lesson.do('participantLink', { userId: benny.id });
  expect((await exported(lesson, 'STUDENTS')).slice(1, 3)).toMatchObject([
    { name: 'Ben', attendance: 'absent', games: '0' },
    { name: 'Benny', kind: 'guest', games: '2' },
  ]);
});

test('names stay text in a spreadsheet, with commas or with semicolons', async () => {
  const lesson = await newLesson(server);
  const names = ['=1+1', '<img src=x onerror=alert(1)>', 'Ёлкин 李', 'a;"b",c'];
  await Promise.all(names.map((name) => lesson.guest(name)));

  for (const semicolons of [false, true]) {
    const rows = await exported(lesson, 'STUDENTS', { semicolons });
    expect(rows.map(({ name }) => name).sort()).toEqual(["'=1+1", ...names.slice(1)].sort());
  }
  const file = await lesson.teacher.get(EXPORT, { lessonId: lesson.id, rows: 'STUDENTS', semicolons: true });
  expect(file).toMatch(/^\uFEFFstudent_id;name;/);
});

test('one round can be exported by itself, if the lesson has it', async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(2);
  for (const gamesEach of [1, 2]) {
    await lesson.start('TWENTY_ONE_IN_PAIRS', { gamesEach });
    await lesson.playOut(guests);
  }
  expect(await exported(lesson, 'STUDENTS')).toMatchObject([{ games: '3' }, { games: '3' }]);
  expect(await exported(lesson, 'STUDENTS', { round: 2 })).toMatchObject([{ games: '2' }, { games: '2' }]);
  expect(await lesson.teacher.refusal(EXPORT, { lessonId: lesson.id, rows: 'STUDENTS', round: 3 })).toBe(
    'NOT_FOUND',
  );
});

test('two lessons of 120 side by side each agree in monitor, history, debrief and export', async () => {
  async function hold() {
    const lesson = await newLesson(server);
    const guests = await lesson.guests(4);
    await lesson.do('lessonRehearse', { count: 116 });
    await lesson.start('TWENTY_ONE_IN_PAIRS');
    return { lesson, round: await lesson.playOut(guests) };
  }

  for (const { lesson, round } of await Promise.all([hold(), hold()])) {
    const scores = (rows, scoreOf) => Object.fromEntries(rows.map(scoreOf));
    const seated = round.games.flatMap(({ players }) => players);
    const history = scores(seated, ({ id }) => [
      id,
      [
        total(round.games, ({ players, winner }) => !!winner && players.some((player) => player.id === id)),
        total(round.games, ({ winner }) => winner?.id === id),
      ],
    ]);
    const { participants, leaderboard } = await lesson.monitor();
    const debrief = await lesson.teacher.get(DEBRIEF, { roundId: round.id });
    const [students, decisions] = [await exported(lesson, 'STUDENTS'), await exported(lesson, 'DECISIONS')];

    expect(Object.keys(history)).toHaveLength(120);
    expect(scores(participants.nodes, ({ id, played, wins }) => [id, [played, wins]])).toEqual(history);
    expect(scores(leaderboard, ({ id, played, wins }) => [id, [played, wins]])).toEqual(history);
    expect(leaderboard).toEqual(leaderboard.toSorted((a, b) => b.wins - a.wins));
    expect((await lesson.teacher.get('{ games(first: 1000) { nodes { lessonId } } }')).nodes).toEqual(
      Array(60).fill({ lessonId: lesson.id }),
    );
    expect(scores(debrief.students.nodes, ({ id, games, wins }) => [id, [games, wins]])).toEqual(history);
    expect(scores(students, ({ student_id, games, wins }) => [student_id, [+games, +wins]])).toEqual(history);
    expect(new Set(decisions.map(({ game_id }) => game_id))).toEqual(
      new Set(round.games.map(({ id }) => id)),
    );
    expect(total(students, (row) => row.decisions)).toBe(decisions.length);
    expect(debrief).toMatchObject({
      decisions: decisions.length,
      mistakes: total(decisions, (row) => row.mistake),
    });
  }
});

test('the manual describes every column', async () => {
  const guide = readFileSync(new URL('../../../docs/exports.md', import.meta.url), 'utf8');
  const { teacher, id: lessonId } = await newLesson(server);
  for (const rows of ['STUDENTS', 'DECISIONS', 'EVENTS', 'ANSWERS']) {
    const headings = (await teacher.get(EXPORT, { lessonId, rows })).trim().split(',');
    expect(headings.filter((heading) => !guide.includes(`\`${heading}\``))).toEqual([]);
  }
});
