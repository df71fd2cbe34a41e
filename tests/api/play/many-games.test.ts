import { expect, test, vi } from 'vitest';
import { call, newCourse } from '../../support/actors/courses.ts';
import { ON_DEVICE } from '../../support/actors/greed.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

/** 20,000 games, older than any that a test plays. The course has the `share` in their middle; others have 2,000 each. */
const oldGames = ({ id, owner }, share) => `
  DELETE FROM "Game" WHERE kind = 'old';
  INSERT INTO "Game" (id, kind, seed, "supervisorId", "courseId", "needsDealers", status, graded)
  SELECT lpad(n::text, 36, '0'), 'old', '', CASE WHEN theirs THEN '${owner.id}' ELSE 'teacher ' || n / 2000 END,
    CASE WHEN theirs THEN '${id}' ELSE 'course ' || n / 2000 END, false, 'FINISHED', true
  FROM generate_series(1, 20000) n, LATERAL (SELECT abs(n - 10000) <= 10000 * ${share} AS theirs) whose;
  ANALYZE`;
const tombstonesUpTo = (count) => `
  INSERT INTO "Tombstone" (id, swept) SELECT 'gone ' || n, true FROM generate_series(1, ${count}) n
  ON CONFLICT DO NOTHING;
  ANALYZE "Tombstone"`;

const rowsRead = (step, table) =>
  (step.Plans ?? []).reduce(
    (sum, below) => sum + rowsRead(below, table),
    step['Relation Name'] === table
      ? (step['Actual Rows'] + (step['Rows Removed by Filter'] ?? 0)) * step['Actual Loops']
      : 0,
  );

async function statementOfList(viewer, filter = '') {
  const statements = vi.spyOn(server.services().database, 'query');
  await viewer.get(`{ games(first: 20 ${filter}) { nodes { id } } }`);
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
    'admin, of the busy course': await statementOfList(server.admin, `courseId: "${busy.id}"`),
    'teacher of the busy course': await statementOfList(busy.owner),
    'the same, of that course': await statementOfList(busy.owner, `courseId: "${busy.id}"`),
    'the same, of their own': await statementOfList(busy.owner, 'mine: true'),
    'teacher of an empty course': await statementOfList(empty.owner),
    student: await statementOfList(student),
    dealer: await statementOfList(await server.person('DEALER')),
  };

  for (const [change, tombstones] of [
    [oldGames(busy, 1), 0],
    [tombstonesUpTo(300), 300],
    [oldGames(busy, 0.1), 300],
    [tombstonesUpTo(5000), 5000],
  ]) {
    await database.query(change);
    for (const [viewer, { sql, values }] of Object.entries(lists)) {
      const [explained] = await database.query(`EXPLAIN (ANALYZE, FORMAT JSON) ${sql}`, values);
      const [{ Plan: plan }] = explained['QUERY PLAN'];
      expect.soft(rowsRead(plan, 'Game'), `games read for ${viewer}`).toBeLessThan(100);
      expect
        .soft(rowsRead(plan, 'Tombstone'), `tombstones read for ${viewer}`)
        .toBeLessThanOrEqual(tombstones);
    }
  }
});
