import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { CREATE_TOKEN } from '../support/actors/roster.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

test("the API guide's example plays a game to its end and acknowledges it", async () => {
  const student = await server.person('STUDENT', { name: 'Ada' });
  const run = promisify(execFile)(process.execPath, ['docs/examples/play.mjs', student.token, server.url]);
  // The bot moves only as the clock does.
  await expect.poll(() => server.clock.advance(2000).then(() => run.child.exitCode)).not.toBeNull();
  const { stdout } = await run;

  const { nodes } = await student.get('{ games { nodes { status acknowledged winner { name } } } }');
  expect(nodes).toMatchObject([{ status: 'FINISHED', acknowledged: true }]);
  expect(stdout).toMatch(/^Ada: 0, Perfect bot: hidden\n/);
  expect(stdout.trim().split('\n').at(-1)).toBe(`${nodes[0].winner.name} wins.`);
});

test('the example says in one line that a token is wrong, or read-only', async () => {
  const run = promisify(execFile)(process.execPath, ['docs/examples/play.mjs', 'wrong', server.url]);
  await expect(run).rejects.toMatchObject({ code: 1, stderr: 'The token was refused.\n' });

  const student = await server.person('STUDENT');
  const { token } = await student.get(CREATE_TOKEN, { name: 'Reader', readOnly: true });
  const reading = promisify(execFile)(process.execPath, ['docs/examples/play.mjs', token, server.url]);
  await expect(reading).rejects.toMatchObject({ code: 1, stderr: 'FORBIDDEN: This token is read-only.\n' });
});
