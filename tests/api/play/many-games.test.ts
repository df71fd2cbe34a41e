import { expect, test, vi } from 'vitest';
import { ON_DEVICE } from '../../support/actors/greed.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const OLD_GAMES = `
  INSERT INTO "Game" (id, kind, seed, "supervisorId", "needsDealers", status, graded)
  SELECT lpad(n::text, 36, '0'), 'old', '', 'teacher ' || n % 200, false, 'FINISHED', true
  FROM generate_series(1, 5000) n`;
const TOMBSTONES = `INSERT INTO "Tombstone" (id, swept) SELECT 'gone ' || n, true FROM generate_series(1, 300) n`;

const gamesReadBy = (step) =>
  (step.Plans ?? []).reduce(
    (sum, below) => sum + gamesReadBy(below),
    step['Relation Name'] === 'Game' ? step['Actual Rows'] * step['Actual Loops'] : 0,
  );

test('the newest games are listed without reading the rest, before and after deletions', async () => {
  const { database } = server.services();
  const student = await server.person('STUDENT');
  for (const name of ['Ann', 'Bo']) await student.get(ON_DEVICE, { names: [name] });
  const statements = vi.spyOn(database, 'query');
  await server.admin.get('{ games(first: 1) { nodes { id } } }');
  const [listing, values] = statements.mock.calls.find(([sql]) => sql.includes(') visible'));

  for (const change of [`${OLD_GAMES}; ANALYZE "Game"`, `${TOMBSTONES}; ANALYZE "Tombstone"`]) {
    await database.query(change);
    const [explained] = await database.query(`EXPLAIN (ANALYZE, FORMAT JSON) ${listing}`, values);
    expect.soft(gamesReadBy(explained['QUERY PLAN'][0].Plan)).toBe(2);
  }
});
