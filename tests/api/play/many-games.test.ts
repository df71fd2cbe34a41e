import { expect, test, vi } from 'vitest';
import { call, newCourse } from '../../support/actors/courses.ts';
import { ON_DEVICE } from '../../support/actors/greed.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const oldGamesOf = ({ id, owner }) => `
  INSERT INTO "Game" (id, kind, seed, "supervisorId", "courseId", "needsDealers", status, graded)
  SELECT lpad(n::text, 36, '0'), 'old', '', '${owner.id}', '${id}', false, 'FINISHED', true
  FROM generate_series(1, 5000) n`;
const TOMBSTONES = `INSERT INTO "Tombstone" (id, swept) SELECT 'gone ' || n, true FROM generate_series(1, 300) n`;

const rowsReadBy = (step) => step['Actual Rows'] + (step['Rows Removed by Filter'] ?? 0);
const gamesReadBy = (step) =>
  (step.Plans ?? []).reduce(
    (sum, below) => sum + gamesReadBy(below),
    step['Relation Name'] === 'Game' ? rowsReadBy(step) * step['Actual Loops'] : 0,
  );

async function statementOfList(viewer, filter = '') {
  const statements = vi.spyOn(server.services().database, 'query');
  await viewer.get(`{ games(first: 1 ${filter}) { nodes { id } } }`);
  const [sql, values] = statements.mock.calls.find(([text]) => text.includes(') visible'));
  statements.mockRestore();
  return { sql, values };
}

test('a teacher of many courses is listed their games by the same statement as a teacher of one', async () => {
  const { owner } = await newCourse(server);
  const { sql } = await statementOfList(owner);
  await newCourse(server, owner, 'Statistics');
  await newCourse(server, owner, 'Economics');
  expect((await statementOfList(owner)).sql).toBe(sql);
});

test('a teacher pages through the games of all their courses, newest first', async () => {
  const first = await newCourse(server);
  const second = await newCourse(server, first.owner, 'Statistics');
  const students = [await first.student(), await second.student()];
  const started = [];
  for (const student of [...students, first.owner, ...students])
    started.unshift((await student.get(ON_DEVICE, { names: ['Ann'] })).id);
  await (await (await newCourse(server)).student()).get(ON_DEVICE, { names: ['Ann'] });

  const page = (args) => call(first.owner, 'Query.games', args, '{ nodes { id } pageInfo { endCursor } }');
  const idsOf = ({ nodes }) => nodes.map(({ id }) => id);
  const newest = await page({ first: 3 });
  expect(idsOf(newest)).toEqual(started.slice(0, 3));
  expect(idsOf(await page({ after: newest.pageInfo.endCursor }))).toEqual(started.slice(3));
  expect(idsOf(await page({ courseId: second.id }))).toEqual([started[0], started[3]]);
});

test('the newest games are listed without reading the rest, before and after deletions', async () => {
  const { database } = server.services();
  const [busy, empty] = [await newCourse(server), await newCourse(server)];
  await newCourse(server, busy.owner, 'Next year');
  const student = await busy.student();
  for (const name of ['Ann', 'Bo']) await student.get(ON_DEVICE, { names: [name] });
  const lists = {
    admin: await statementOfList(server.admin),
    'admin, of an empty course': await statementOfList(server.admin, `courseId: "${empty.id}"`),
    'teacher of the busy course': await statementOfList(busy.owner),
    'the same, of that course': await statementOfList(busy.owner, `courseId: "${busy.id}"`),
    'the same, of their own': await statementOfList(busy.owner, 'mine: true'),
    'teacher of an empty course': await statementOfList(empty.owner),
    student: await statementOfList(student),
    dealer: await statementOfList(await server.person('DEALER')),
  };

  for (const change of [`${oldGamesOf(busy)}; ANALYZE`, `${TOMBSTONES}; ANALYZE "Tombstone"`]) {
    await database.query(change);
    for (const [viewer, { sql, values }] of Object.entries(lists)) {
      const [explained] = await database.query(`EXPLAIN (ANALYZE, FORMAT JSON) ${sql}`, values);
      expect.soft(gamesReadBy(explained['QUERY PLAN'][0].Plan), viewer).toBeLessThan(50);
    }
  }
});
