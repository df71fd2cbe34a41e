import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { recordApp } from '../app/record.js';
import { figuresOf } from '../measure.js';
import { inParallel, medians } from '../statistics.js';

const run = promisify(execFile);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const CPU = 'CPU µs a move';
const BASELINE = 'boardgame.io, in memory';
const CONTESTANTS = {
  'Facedown, embedded': { name: 'facedown' },
  'Facedown, PostgreSQL': { name: 'facedown', onPostgres: true },
  [BASELINE]: { name: 'bgio' },
  'boardgame.io, PostgreSQL': { name: 'bgio', onPostgres: true },
  Colyseus: { name: 'colyseus' },
  'bare ws': { name: 'ws' },
};

async function installPeers() {
  if (existsSync(here('../peers/node_modules'))) return;
  console.error("Installing the peers' packages…");
  await run('npm', ['ci'], { cwd: here('../peers') });
}

async function enter(label, load) {
  const child = fork(here('../contest.js'), [JSON.stringify({ ...CONTESTANTS[label], ...load })]);
  const exited = once(child, 'exit');
  const answer = () =>
    Promise.race([once(child, 'message'), exited.then(() => Promise.reject(new Error(`${label} failed.`)))]);
  await answer();
  const windows = [];
  return {
    async playWindow() {
      child.send('play');
      windows.push((await answer())[0]);
    },
    async finish() {
      child.disconnect();
      await exited;
      return figuresOf(windows);
    },
  };
}

/** All are running and take short turns, since a shared machine's speed can halve from one minute to the next. */
async function contest(labels, { turns, ...load }) {
  const contestants = await inParallel(labels.length, 1, (index) => enter(labels[index], load));
  for (let turn = 0; turn < turns; turn++)
    for (const contestant of contestants) await contestant.playWindow();
  return Promise.all(contestants.map((contestant) => contestant.finish()));
}

/** For a load that leaves the cores half idle, where the others' pings would be most of the noise. */
const oneByOne = async (labels, load) =>
  (await inParallel(labels.length, 1, (index) => contest([labels[index]], load))).flat();

async function compare(all, load, { runs, only }) {
  await installPeers();
  const { table: recording } = await recordApp();
  const labels = all.filter((label) => new RegExp(only, 'i').test(label));
  const results = await inParallel(runs, 1, () =>
    (load.paceMs ? oneByOne : contest)(labels, { ...load, recording }),
  );
  const baseline = labels.indexOf(BASELINE);
  const withRatio = (figures, index) => ({
    ...(baseline >= 0 && { '× boardgame.io': figures[index][CPU] / figures[baseline][CPU] }),
    ...figures[index],
  });
  return Object.fromEntries(
    labels.map((label, index) => [label, medians(results.map((figures) => withRatio(figures, index)))]),
  );
}

export const closed = (options) =>
  compare(Object.keys(CONTESTANTS), { tableCount: 200, turns: 6, warmMs: 200, windowMs: 1500 }, options);

// boardgame.io on PostgreSQL cannot keep this pace. The warm-up is long, since a new server's moves cost much more.
export const paced = (options) =>
  compare(
    Object.keys(CONTESTANTS).filter((label) => label !== 'boardgame.io, PostgreSQL'),
    { tableCount: 500, turns: 1, warmMs: 30_000, windowMs: 15_000, paceMs: 2000 },
    options,
  );
