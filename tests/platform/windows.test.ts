import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../api/platform/host/paths.ts';
import { temporaryDirectory } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';

const rules = join(packageRoot, 'tests/support/machine/windows-disk.cjs');

test("under Windows' rules for files, a database is made, and opens after a stop and after a kill", async () => {
  const dataDir = await temporaryDirectory();
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const start = () =>
    startProcess({ dataDir, databaseUrl: null }, { NODE_OPTIONS: `--require ${JSON.stringify(rules)}` });

  let server = await start();
  for (const signal of ['SIGINT', 'SIGKILL'] as const) {
    const { id, username } = await server.person('STUDENT');
    expect((await server.stop(signal)).stderr).not.toMatch(/"level":[456]0/);
    server = await start();
    expect((await server.signIn(username)).id).toBe(id);
  }
  await server.stop();
});
