import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { recordApp } from '../app/record.js';
import { medians } from '../statistics.js';

const run = promisify(execFile);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const CONTESTANTS = {
  'Facedown, embedded': { name: 'facedown' },
  'Facedown, PostgreSQL': { name: 'facedown', onPostgres: true },
  'boardgame.io, in memory': { name: 'bgio' },
  'boardgame.io, PostgreSQL': { name: 'bgio', onPostgres: true },
  Colyseus: { name: 'colyseus' },
  'bare ws': { name: 'ws' },
};

async function installPeers() {
  if (existsSync(here('../peers/node_modules'))) return;
  console.error("Installing the peers' packages…");
  await run('npm', ['ci'], { cwd: here('../peers') });
}

/** The contestants take turns within each run, so that a busy spell of the machine falls on all alike. */
async function compare(labels, load, { runs, only }) {
  await installPeers();
  const { table: recording } = await recordApp();
  const results = new Map(
    labels.filter((label) => label.toLowerCase().includes(only.toLowerCase())).map((label) => [label, []]),
  );
  for (let round = 0; round < runs; round++) {
    for (const [label, figures] of results) {
      const { stdout } = await run(process.execPath, [
        here('../contest.js'),
        JSON.stringify({ ...CONTESTANTS[label], ...load, recording }),
      ]);
      figures.push(JSON.parse(stdout.trim().split('\n').at(-1)));
    }
  }
  return Object.fromEntries([...results].map(([label, figures]) => [label, medians(figures)]));
}

export const closed = (options) =>
  compare(Object.keys(CONTESTANTS), { tableCount: 200, warmMs: 5000, windowMs: 6000 }, options);

// boardgame.io on PostgreSQL cannot keep this pace.
export const paced = (options) =>
  compare(
    Object.keys(CONTESTANTS).filter((label) => label !== 'boardgame.io, PostgreSQL'),
    { tableCount: 500, warmMs: 2000, windowMs: 6000, paceMs: 2000 },
    options,
  );
