import { expect, onTestFinished, test } from 'vitest';
import { runLesson } from '../support/actors/whole-lesson.ts';
import { rawSocket } from '../support/clients/raw-socket.ts';
import { freshDatabase } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';

const HISTORIES = Array.from({ length: 18 }, (_, n) => `a${n}: history(first: 1) { nodes { version } }`);
const LONG_ALIAS = `{ __schema { types { fields { ${'x'.repeat(250_000)}: name } } } }`;

test('a lesson reaches its debrief on a 512 MB heap while one of the class floods the server', async () => {
  const database = await freshDatabase();
  const server = await startProcess(database, {
    FACEDOWN_RATE_LIMITS: 'on',
    NODE_OPTIONS: '--max-old-space-size=512',
  });
  onTestFinished(() => server.stop().then(database.remove));

  let refusals;
  await runLesson(server, async ({ guests: [flooder], round }) => {
    const game = round.games.nodes.find(({ players }) => players.some(({ id }) => id === flooder.id));
    const socket = await (await rawSocket(server)).signIn(flooder.token);
    // Few are heavy, since the flooder's own moves wait behind them, and the round waits for those.
    for (let n = 0; n < 500; n++) {
      const query = `subscription { game(id: "${game.id}") { ${n < 5 ? HISTORIES.join(' ') : 'version'} } }`;
      socket.send({ type: 'subscribe', id: String(n), payload: { query } });
    }
    await socket.received(({ payload }) => payload?.data?.game);
    refusals = Promise.all(Array.from({ length: 5 }, () => server.as({ token: null }).refusal(LONG_ALIAS)));
  });
  expect(await refusals).toContain('BAD_INPUT');
  expect(server.output.stderr).not.toMatch(/"level":[56]0/);
});
