import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, findBreakingChanges } from 'graphql';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../api/platform/host/paths.ts';
import { scratchDirectory } from '../../api/platform/host/scratch.ts';
import { freshDatabase } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';
import { restore } from './backups.ts';
import { STAND } from '../support/actors/twenty-one.ts';
import { FIXTURES, RELEASE, makeFixtures, unpackDatabase } from './fixtures.ts';

const kept = existsSync(FIXTURES) ? readdirSync(FIXTURES) : [];
const schemaIn = (directory) => buildSchema(readFileSync(join(directory, 'schema.graphql'), 'utf8'));

function emptyPlace() {
  const { path, remove } = scratchDirectory();
  onTestFinished(remove);
  return { dataDir: path, databaseUrl: null };
}

describe.each([...new Set([...kept, RELEASE])])('release %s', (release) => {
  let fixtures = join(FIXTURES, release);

  // A version that is not released yet gets its fixtures made here, which keeps their maker working.
  beforeAll(async () => {
    if (kept.includes(release)) return;
    const database = await freshDatabase();
    fixtures = join(database.dataDir, 'fixtures');
    await makeFixtures(fixtures, database.dataDir);
    return database.remove;
  });

  async function expectPlayable(database) {
    const { question, answer, openGameId } = JSON.parse(
      readFileSync(join(fixtures, 'expected.json'), 'utf8'),
    );
    const server = await startProcess(database);
    try {
      expect(await (await server.signIn('student')).ask(question)).toEqual(answer);
      expect((await (await server.admin()).get(STAND, { id: openGameId, version: 2 })).version).toBe(3);
    } finally {
      await server.stop();
    }
  }

  test('schema.graphql breaks no program written for it', () => {
    expect(findBreakingChanges(schemaIn(fixtures), schemaIn(packageRoot))).toEqual([]);
  });

  test('its embedded database opens, reads the same and plays on', async () => {
    const database = emptyPlace();
    unpackDatabase(fixtures, database.dataDir);
    await expectPlayable(database);
  });

  test('its backup restores, reads the same and plays on', async () => {
    const database = emptyPlace();
    await restore(join(fixtures, 'class.backup'), database);
    await expectPlayable(database);
  });
});
