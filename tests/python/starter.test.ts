import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { call, newCourse } from '../support/actors/courses.ts';
import { fromNow, setHomework } from '../support/actors/homework.ts';
import { findPython, freePort } from '../support/machine/programs.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const STARTER = 'docs/examples/starter.py';
let course, student, card;

beforeAll(async () => {
  course = await newCourse(server);
  student = await course.student({ name: 'Ada 李' });
  [{ code: card }] = await call(
    course.owner,
    'Mutation.signInCardsIssue',
    { userIds: [student.id] },
    '{ code }',
  );
  const { token } = await call(server.client(), 'Mutation.signInWithCode', { code: card }, '{ token }');
  student = Object.assign(server.client(token), { id: student.id });
});

/** Without site-packages, so that only the standard library is there. */
async function run(
  command,
  { typed = '1\n', url = server.url, script = STARTER, env = { FACEDOWN_CARD: card } } = {},
) {
  const running = promisify(execFile)(findPython(), ['-I', '-S', '-X', 'utf8', script, url, command], {
    env: { ...process.env, no_proxy: '*', ...env },
  });
  const ended = running.catch((failure) => failure);
  running.child.stdin.on('error', () => {}).end(typed);
  // Bots move only as the clock does.
  await expect
    .poll(() => server.clock.advance(2000).then(() => running.child.exitCode), {
      timeout: 55_000,
      interval: 50,
    })
    .not.toBeNull();
  return { code: 0, ...(await ended) };
}

function changed(from, to) {
  const folder = mkdtempSync(join(tmpdir(), 'facedown-starter-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'starter.py'), readFileSync(STARTER, 'utf8').replace(from, to));
  return join(folder, 'starter.py');
}

test('it signs in with a card, and plays homework of both games for full marks', async () => {
  const dueAt = new Date(server.clock.now() + 1e9).toISOString();
  for (const [game, games] of [
    [{ twentyOne: {} }, 2],
    [{ greed: { goal: 1000, entry: 0 } }, 1],
  ]) {
    const homework = await setHomework(server, course, { game, games, dueAt, marking: 'COMPLETION' });
    const { stdout, stderr, code } = await run('homework', { typed: 'nine\n1\n', url: `${server.url}/play` });
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/^Hello, Ada 李\.\n {2}1\. Week 1\n.*won\.\nYour mark: 100 of 100\.\n$/s);
    expect(await homework.workOf(student)).toMatchObject({ status: 'DONE', finished: games });
  }
  expect(await run('homework')).toMatchObject({ code: 1, stderr: 'No homework is open to you now.\n' });
});

test('it enters a tournament of either game, and tells which line of a strategy is wrong', async () => {
  for (const [game, fact] of [
    [{ twentyOne: {} }, 'sum'],
    [{ greed: {} }, 'diceLeft'],
  ]) {
    const { id } = await call(course.owner, 'Mutation.tournamentOpen', {
      input: { title: 'Cup', game, courseId: course.id },
    });
    expect(await run('tournament')).toMatchObject({
      stderr: '',
      stdout: expect.stringContaining('You have entered Cup.'),
    });
    const { myEntry } = await call(
      student,
      'Query.tournament',
      { id },
      '{ myEntry { strategy { when { fact } } } }',
    );
    expect(myEntry.strategy[0].when).toEqual([{ fact }]);
  }
  const script = changed('"fact": "diceLeft"', '"fact": "dice"');
  expect(await run('tournament', { script })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The server says: Line 1.*dice.*\n$/),
  });

  const missed = await setHomework(server, course, { title: 'Missed', marking: 'ENTRY' });
  await call(course.owner, 'Mutation.tournamentClose', await missed.read('tournamentId'));
  await missed.adjust('Extend', student, { dueAt: fromNow(server, 1e9) });
  expect((await run('tournament', { typed: '3\n' })).stdout).toContain('You have entered Missed.');
  expect(await missed.workOf(student)).toMatchObject({ mark: 100 });
});

test("a beginner's slips each get one line, and make no move", async () => {
  const complaint = async (command, options) => (await run(command, options)).stderr;
  expect(await complaint('homework', { env: { FACEDOWN_CARD: 'AAAA' } })).toMatch(
    /^The server says: .*(card|code).*\n$/,
  );
  expect(await complaint('homework', { url: 'games.example.org' })).toMatch(
    /^The server's address must begin.*\n$/,
  );
  expect(await complaint('homework', { url: `http://127.0.0.1:${await freePort()}` })).toMatch(
    /^\S+ cannot be reached.*\n$/,
  );
  expect(await complaint('help')).toContain('practice');

  const forgetful = { script: changed('return my_sum', 'my_sum'), env: { FACEDOWN_TOKEN: student.token } };
  expect(await complaint('practice', forgetful)).toBe(
    'take_a_card must return True or False, but it returned None.\n',
  );
  expect((await student.get('{ games(first: 1) { nodes { status actions } } }')).nodes).toEqual([
    { status: 'RUNNING', actions: ['TAKE_CARD', 'STAND'] },
  ]);
});
