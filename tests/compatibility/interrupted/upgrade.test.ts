import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BOT_PAUSE_MS } from '../../../api/bots/bots.ts';
import { startFacedown } from '../../../api/facedown.ts';
import { readConfig } from '../../../api/platform/host/config.ts';
import { scratchDirectory } from '../../../api/platform/host/scratch.ts';
import { createLog } from '../../../api/platform/log.ts';
import { doTasks, JOIN } from '../../support/actors/lessons.ts';
import { apiClient } from '../../support/clients/client.ts';
import { manualClock } from '../../support/clock.ts';
import { restore } from '../backups.ts';
import { unpackDatabase } from '../fixtures.ts';
import { INTERRUPTED_FIXTURES } from './make.ts';

const UPGRADE_MS = 10 * 60_000;

const CAUSES = 'query ($id: ID!) { game(id: $id) { deadline history { nodes { cause } } } }';
const ROUND = 'query ($id: ID!) { lesson(id: $id) { latestRound { id state gamesEnded } } }';
const DEBRIEF = 'query ($id: ID!) { debrief(roundId: $id) { games } }';

const BRING_BACK = {
  'data directory': unpackDatabase,
  async backup(fixtures, dataDir) {
    await restore(join(fixtures, 'lesson.backup'), { dataDir, databaseUrl: null });
  },
};

describe.each(readdirSync(INTERRUPTED_FIXTURES))('a round in which release %s was killed', (release) => {
  const fixtures = join(INTERRUPTED_FIXTURES, release);
  const { question, lesson, teacherToken, phones, killedAt } = JSON.parse(
    readFileSync(join(fixtures, 'expected.json'), 'utf8'),
  );

  test.for(Object.keys(BRING_BACK))(
    'plays on from its %s, with its phones, bots and clocks',
    async (kind) => {
      const { path: dataDir, remove } = scratchDirectory();
      onTestFinished(remove);
      await BRING_BACK[kind](fixtures, dataDir);
      const clock = manualClock(killedAt + UPGRADE_MS);
      const config = readConfig({ PORT: '0', HOST: '127.0.0.1', FACEDOWN_RATE_LIMITS: 'off' });
      const server = await startFacedown({ ...config, dataDir }, { log: createLog('warn'), clock });
      onTestFinished(() => server.stop());
      const client = (token = null) => apiClient(() => `http://127.0.0.1:${server.port}`, token);
      const [teacher, guests] = [client(teacherToken), phones.map(({ token }) => client(token))];
      const askEach = (query) =>
        Promise.all(guests.map((guest, index) => guest.get(query, { id: phones[index].game.id })));

      expect(await askEach(question)).toEqual(phones.map(({ game }) => game));
      await clock.advance(BOT_PAUSE_MS);
      const games = await askEach(CAUSES);
      expect(games.map(({ history }) => history.nodes.slice(1).map(({ cause }) => cause))).toEqual([
        [],
        ['PERSON', 'BOT'],
        ['PERSON', 'BOT'],
      ]);
      // The time of the upgrade is not taken from Ann's minute, and her clock still runs out.
      expect(Date.parse(games[0].deadline) - clock.now()).toBeGreaterThan(50_000);
      await clock.advance(60_000);
      expect((await askEach(CAUSES))[0].history.nodes[1].cause).toBe('CLOCK');

      guests.push(client((await client().get(JOIN, { code: lesson.code, name: 'Di' })).token));
      const readRound = async () => (await teacher.get(ROUND, { id: lesson.id })).latestRound;
      while ((await readRound()).state !== 'ENDED') {
        await Promise.all(guests.map(doTasks));
        await clock.advance(BOT_PAUSE_MS);
      }
      const { id, gamesEnded } = await readRound();
      expect([gamesEnded, await teacher.get(DEBRIEF, { id })]).toEqual([8, { games: 8 }]);
    },
  );
});
