import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../../api/platform/host/paths.ts';
import { scratchDirectory } from '../../../api/platform/host/scratch.ts';
import { startProcess } from '../../support/machine/process.ts';
import { restore } from '../backups.ts';
import { FIXTURES, readCounts } from './counts.ts';

const fixture = (name) => join(packageRoot, FIXTURES, name);

test(
  'what release 0.1.0 miscounted is corrected, and its games get their judgement',
  { timeout: 120_000 },
  async () => {
    const { path, remove } = scratchDirectory();
    onTestFinished(remove);
    const database = { dataDir: path, databaseUrl: null };
    await restore(fixture('miscounted.backup'), database);
    const server = await startProcess(database);
    onTestFinished(() => server.stop());

    const before = JSON.parse(readFileSync(fixture('miscounted.json'), 'utf8'));
    expect(await readCounts(await server.admin())).toEqual({
      unreadResults: before.unreadResults - 3,
      records: {
        ...before.records,
        inviter: '1 0 0',
        decliner: '0 0 0',
        leaver: '1 0 1',
        first: '1 0 1',
        last: '0 0 0',
        rehearser: '0 0 0',
        cut: '0 0 0',
        admin: '2 2 0',
      },
      leaderboards: {
        ...before.leaderboards,
        alone: ['alone 1 0'],
        bots: ['leaver 1 0'],
        deserted: ['first 1 0'],
      },
      gamesPlanned: { ...before.gamesPlanned, removed: 1 },
    });
    const timid = await server.signIn('timid');
    expect((await timid.get('{ me { record { quality judgement realDecisions } } }')).record).toEqual({
      quality: expect.closeTo(2 / 3),
      judgement: 0,
      realDecisions: 1,
    });
  },
);
