import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { TOURNAMENT_COLUMNS } from '../../../api/strategies/tournaments/export.ts';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { newTournament, takeUpTo } from '../../support/actors/tournaments.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const near = (value) => expect.closeTo(value, 6);

async function overBothSeats(teacher, a, b, game = { twentyOne: {} }) {
  const match = (first, second) => call(teacher, 'Query.strategyMatch', { game, first, second }, '');
  return ((await match(a, b)) + 1 - (await match(b, a))) / 2;
}

async function inLesson(strategies, input = {}) {
  const lesson = await newLesson(server);
  const tournament = await newTournament(lesson.teacher, { lessonId: lesson.id, ...input });
  const guests = [];
  for (const strategy of strategies) {
    guests.push(await lesson.guest());
    expect(await tournament.enter(guests.at(-1), strategy)).toBeUndefined();
    await server.clock.advance(1);
  }
  return { lesson, tournament, guests };
}

test('a score is the mean of single matches, equal entries share a place, and the pages and tables agree', async () => {
  const limits = [17, 14, 10, 14, 12, 20, 16, 0, 13, 15, 11, 18];
  const { lesson, tournament, guests } = await inLesson(limits.map(takeUpTo));
  expect(
    await tournament.read('status standings { nodes { name } } crossTable { chances } bands { from }'),
  ).toEqual({
    status: 'OPEN',
    standings: null,
    crossTable: null,
    bands: null,
  });
  const standings = await tournament.close('name position place sharedBy score againstBestPlay');
  const ordered = standings.map(({ name }) => limits[guests.findIndex((guest) => guest.name === name)]);
  const chancesOf = (mine) =>
    Promise.all(ordered.map((other) => overBothSeats(lesson.teacher, takeUpTo(mine), takeUpTo(other))));
  const [first, last] = [await chancesOf(ordered[0]), await chancesOf(ordered[11])];

  expect([standings[0].score, standings[11].score]).toEqual([
    near(mean(first.slice(1))),
    near(mean(last.slice(0, 11))),
  ]);
  expect(standings.map(({ score }) => score)).toEqual(
    standings.map(({ score }) => score).toSorted((a, b) => b - a),
  );
  const twin = ordered.indexOf(14);
  expect(standings.slice(twin, twin + 3)).toMatchObject([
    { name: guests[1].name, place: twin + 1, sharedBy: 2 },
    { name: guests[3].name, place: twin + 1, position: twin + 2 },
    { place: twin + 3 },
  ]);

  const read = await tournament.read(`crossTable(size: 3, rowsAfter: 11, columnsAfter: 4) { chances }
    standings(first: 5, after: "10") { nodes { position } pageInfo { hasNextPage } }
    bands { from to chances } bestPlay { place score againstWinner } meanAgainstBestPlay`);
  expect(read.crossTable.chances).toEqual([last.slice(4, 7).map(near)]);
  expect(read.standings).toEqual({
    nodes: [{ position: 11 }, { position: 12 }],
    pageInfo: { hasNextPage: false },
  });
  expect(read.bands).toHaveLength(10);
  expect(read.bands[0].chances).toEqual(
    read.bands.map(({ from, to }) => near(mean(first.slice(from - 1, to)))),
  );
  const againstBest = standings.map(({ againstBestPlay }) => againstBestPlay);
  expect(Math.max(...againstBest)).toBeLessThanOrEqual(0.500001);
  const score = 1 - mean(againstBest);
  const ahead = standings.filter((each) => (11 * each.score + each.againstBestPlay) / 12 > score + 1e-9);
  expect(read.meanAgainstBestPlay).toEqual(near(1 - score));
  expect(read.bestPlay).toEqual({
    place: ahead.length + 1,
    score: near(score),
    againstWinner: near(1 - againstBest[0]),
  });

  const mine = 'myStanding { isMine bestReplyWins againstBestPlay costliestLine { line cost } }';
  const [reckless, timid] = await Promise.all(
    [guests[5], guests[7]].map((guest) => tournament.read(mine, guest)),
  );
  expect(reckless.myStanding).toMatchObject({ isMine: true, costliestLine: { line: 1 } });
  expect(timid.myStanding.costliestLine).toEqual({
    line: null,
    cost: near(0.5 - timid.myStanding.againstBestPlay),
  });
  expect(reckless.myStanding.bestReplyWins).toBeGreaterThan(1 - reckless.myStanding.againstBestPlay);
});

test('nobody, one entry and two entries each make sense, at Greed too', async () => {
  const fields = 'entryCount bestPlay { place } bands { chances } crossTable { chances }';
  const empty = (await inLesson([])).tournament;
  expect(await empty.close()).toEqual([]);
  expect(await empty.read(fields)).toEqual({
    entryCount: 0,
    bestPlay: null,
    bands: [],
    crossTable: { chances: [] },
  });

  const lone = (await inLesson([takeUpTo(10)])).tournament;
  expect(await lone.close('place score')).toEqual([{ place: 1, score: 0.5 }]);
  expect(await lone.read(fields)).toMatchObject({ bestPlay: { place: 1 }, crossTable: { chances: [[0.5]] } });

  const game = { greed: { goal: 1000 } };
  const pair = [[{ when: [{ fact: 'turnPoints', max: 250 }], chance: 1 }], [{ when: [], chance: 1 }]];
  const { lesson, tournament } = await inLesson(pair, { game });
  const chance = await overBothSeats(lesson.teacher, ...pair, game);
  expect(await tournament.close('score')).toEqual([{ score: near(chance) }, { score: near(1 - chance) }]);
});

test('running it again carries entries over, keeps the earlier results, and both are exported and archived', async () => {
  const course = await newCourse(server);
  const [ann, bob, late] = [
    await course.student({ name: '=Ann' }),
    await course.student(),
    await course.student(),
  ];
  const first = await newTournament(course.owner, { courseId: course.id });
  await first.enter(ann, takeUpTo(20));
  await first.enter(bob, takeUpTo(12));
  for (const name of ['Mutation.tournamentRunAgain', 'Query.tournamentExport'])
    expect(await refusalOf(course.owner, name, { tournamentId: first.id })).toBe('TOURNAMENT_NOT_SCORED');
  const before = await first.close('name place score');

  const [second, twice] = await Promise.all([first.again(), first.again()]);
  expect(twice.id).toBe(second.id);
  expect(
    await second.read('run previous { id } myEntry { carriedOver strategy { when { max } } }', ann),
  ).toEqual({
    run: 2,
    previous: { id: first.id },
    myEntry: { carriedOver: true, strategy: [{ when: [{ max: 20 }] }] },
  });
  await second.enter(ann, takeUpTo(14));
  await second.enter(late, []);
  expect(await second.read('entryCount carriedOverCount')).toEqual({ entryCount: 3, carriedOverCount: 1 });
  expect(await second.close('name carriedOver before { place }')).toEqual([
    { name: ann.name, carriedOver: false, before: { place: 2 } },
    { name: bob.name, carriedOver: true, before: { place: 1 } },
    { name: late.name, carriedOver: false, before: null },
  ]);
  expect(await first.standings('name place score')).toEqual(before);
  expect(await first.read('next { id }', bob)).toEqual({ next: { id: second.id } });

  const file = await call(course.owner, 'Query.tournamentExport', { tournamentId: second.id }, '');
  expect(file.split('\r\n')[1]).toMatch(
    new RegExp(`^2,1,'=Ann,${ann.username},,,0\\.\\d+,.*,2,0\\.\\d+,false,".*14.*"$`),
  );
  const zip = await call(course.owner, 'Query.courseExport', { courseId: course.id }, '');
  const files = unzipSync(Buffer.from(zip, 'base64'));
  expect(Object.keys(files).filter((path) => path.startsWith('tournaments/'))).toEqual([
    'tournaments/1 Cup.csv',
    'tournaments/2 Cup.csv',
  ]);
  expect(strFromU8(files['tournaments/2 Cup.csv'])).toContain(file.slice(1));
});

test('the guide names every column of the export', () => {
  const guide = readFileSync('docs/strategies.md', 'utf8');
  expect(Object.keys(TOURNAMENT_COLUMNS).filter((column) => !guide.includes(`\`${column}\``))).toEqual([]);
});
