import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { lockDirectory } from '../../api/platform/database/embedded/lock.ts';
import { temporaryDirectory } from '../support/database.ts';

let directory;
beforeEach(async () => void (directory = await temporaryDirectory()));
afterEach(() => rmSync(directory, { recursive: true }));

test.each([
  ['short', 'data'],
  ['longer than a socket allows', join('папка'.repeat(20), 'x'.repeat(200))],
])('a directory whose path is %s has one holder at a time', async (_kind, name) => {
  const dataDir = join(directory, name);
  const release = await lockDirectory(dataDir);
  await expect(lockDirectory(dataDir)).rejects.toThrow(`Another Facedown is using ${dataDir}.`);
  await (
    await lockDirectory(`${dataDir}2`)
  )();
  await release();
  await (
    await lockDirectory(dataDir)
  )();
  if (process.platform !== 'win32') expect(readdirSync(join(dataDir, 'locks'))).toEqual([]);
});

test('of many that race, at most one gets the lock', async () => {
  for (let round = 0; round < 20; round++) {
    const attempts = await Promise.allSettled(
      Array.from({ length: 2 + (round % 4) }, () => lockDirectory(directory)),
    );
    const winners = attempts.filter(({ status }) => status === 'fulfilled');
    expect(winners.length).toBeLessThanOrEqual(1);
    for (const { value: release } of winners) await release();
  }
});

test.skipIf(process.platform === 'win32')('a holder that was killed leaves nothing stuck', async () => {
  mkdirSync(join(directory, 'locks'));
  const hold = `require('net').createServer().listen('locks/held', () => console.log('held'))`;
  const holder = spawn(process.execPath, ['-e', hold], { cwd: directory });
  await once(holder.stdout, 'data');
  await expect(lockDirectory(directory)).rejects.toThrow('Another Facedown');
  holder.kill('SIGKILL');
  await once(holder, 'exit');

  // The API is imported meanwhile, and a module that is reached through a symlink must not load twice.
  writeFileSync(join(directory, 'real.js'), '');
  symlinkSync('real.js', join(directory, 'link.js'));
  const { resolve } = createRequire(join(directory, 'main.js'));
  const real = resolve('./real.js');
  const release = await lockDirectory(directory);
  expect(resolve('./link.js')).toBe(real);
  await release();
});

test.skipIf(process.platform === 'win32')('a new data directory is for its owner only', async () => {
  await (
    await lockDirectory(join(directory, 'data'))
  )();
  expect(statSync(join(directory, 'data')).mode & 0o777).toBe(0o700);
});
