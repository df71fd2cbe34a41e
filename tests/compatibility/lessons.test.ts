import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchDirectory } from '../../api/platform/host/scratch.ts';
import { readCsv } from '../support/actors/debrief.ts';
import { startProcess } from '../support/machine/process.ts';
import { restore } from './backups.ts';
import { LESSON_FIXTURES } from './fixtures.ts';
import { playOn, readLessons } from './lessons.ts';

const SETUPS = `{ lessons { nodes { nextSetup { changed }
  rounds { state gamesEnded seating setup { kind changed } games { nodes { setup { changed } } } } } } }`;

const headings = (csv) => Object.keys(readCsv(csv)[0]);

test.for(readdirSync(LESSON_FIXTURES))(
  'the open lessons of release %s read the same and play on',
  async (release) => {
    const fixtures = join(LESSON_FIXTURES, release);
    const { path, remove } = scratchDirectory();
    onTestFinished(remove);
    const database = { dataDir: path, databaseUrl: null };
    await restore(join(fixtures, 'lessons.backup'), database);
    const server = await startProcess(database);
    onTestFinished(() => server.stop());

    const teacher = await server.admin();
    const before = JSON.parse(readFileSync(join(fixtures, 'expected.json'), 'utf8'));
    const now = await readLessons(teacher, before.question);
    expect(now.lessons).toEqual(before.lessons);
    for (const [index, { debrief, decisions }] of before.firstRounds.entries()) {
      const same = now.firstRounds[index];
      expect(same.debrief).toEqual(debrief);
      expect(readCsv(same.decisions)).toMatchObject(readCsv(decisions));
      expect(headings(same.decisions).slice(0, headings(decisions).length)).toEqual(headings(decisions));
      for (const { game, rules, time, seconds, opponent } of readCsv(same.decisions)) {
        expect(rules).toMatch(game === 'Greed' ? /^goal=3000 entry=300 / : /^limit=21 lowestCard=6 /);
        expect(new Date(time).toISOString()).toBe(time);
        expect(seconds).toMatch(/^\d+(\.\d+)?$/);
        expect(opponent).toMatch(/^(student|teacher|\w+_bot)\b/);
      }
    }

    const players = [teacher, await server.signIn('ann'), await server.signIn('ben')];
    const secondRounds = async () => {
      await playOn(players);
      return (await teacher.get(SETUPS)).nodes.map(({ rounds }) => rounds[1]);
    };
    await expect.poll(secondRounds).toMatchObject([
      { state: 'ENDED', gamesEnded: 2, seating: 'TABLES', setup: { kind: 'Greed' } },
      { state: 'ENDED', gamesEnded: 2, seating: 'PAIRS', setup: { kind: 'TwentyOne' } },
      { state: 'ENDED', gamesEnded: 4, seating: 'AGAINST_TEACHER', setup: { kind: 'TwentyOne' } },
    ]);
    expect(new Set(JSON.stringify(await teacher.get(SETUPS)).match(/"changed":\[.*?\]/g))).toEqual(
      new Set(['"changed":[]']),
    );
  },
);
