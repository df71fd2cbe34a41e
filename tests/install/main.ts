// npm run check-install [-- clone|tarball|git]: installs Facedown in each documented way, and uses it.
// The clone and the git URL come from this repository, so they install what is committed.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { packageRoot } from '../../api/platform/host/paths.ts';
import { scratchDirectory } from '../../api/platform/host/scratch.ts';
import { runCommand, startProcess } from '../support/machine/process.ts';
import { START, TAKE } from '../support/actors/twenty-one.ts';

const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd })).stdout.trim();

async function npmInstall(folder: string, ...source: string[]) {
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...source);
  return [join(folder, 'node_modules', '.bin', 'facedown')];
}

/** Each installs into an empty folder, and returns the command to run there. */
const WAYS = {
  async clone(folder: string) {
    // With the line ends that Git for Windows asks for.
    await run(folder, 'git', 'clone', '--config', 'core.autocrlf=true', packageRoot, '.');
    await run(folder, 'npm', 'start', '--', '--version');
    assert.equal(await run(folder, 'git', 'status', '--porcelain'), '', 'Starting changed the clone');
    return [process.execPath, join(folder, 'bin', 'facedown.cjs')];
  },
  async tarball(folder: string) {
    const { path } = scratchDirectory();
    await run(packageRoot, 'npm', 'pack', '--pack-destination', path);
    return npmInstall(folder, join(path, readdirSync(path)[0]));
  },
  async git(folder: string) {
    const commit = await run(packageRoot, 'git', 'rev-parse', 'HEAD');
    return npmInstall(folder, '--allow-git=root', `git+${pathToFileURL(packageRoot)}#${commit}`);
  },
};

const pageAt = async (url: string) => (await fetch(url, { headers: { accept: 'text/html' } })).text();

async function expectApp(url: string): Promise<void> {
  const script = /(?:src|href)="([^"]+\.js)"/.exec(await pageAt(url))?.[1];
  assert.ok(script, `${url} is not a page with a script`);
  assert.match((await fetch(new URL(script, url))).headers.get('content-type'), /javascript/);
}

async function use(folder: string, command: string[]): Promise<void> {
  const installed = { command, cwd: folder };
  const facedown = async (...args: string[]) => {
    const { code, stdout, stderr } = await runCommand(args, {}, installed);
    assert.equal(code, 0, stderr);
    return stdout;
  };
  assert.match(await facedown('--version'), /^\d+\.\d+\.\d+/);

  const server = await startProcess({ dataDir: '', databaseUrl: null }, {}, installed);
  try {
    assert.ok(existsSync(join(folder, 'data')), 'The data is not in the folder where the command ran');
    await expectApp(server.url);
    assert.ok((await pageAt(`${server.url}/graphql`)).includes('renderYogaGraphiQL'), 'No playground');
    const [teacher, student] = [await server.admin(), await server.person('STUDENT')];
    const { id } = await teacher.get(START, { input: { studentId: student.id } });
    assert.equal((await student.sendOverSocket(TAKE, { id })).data.twentyOneTakeCard.version, 2);
    // The solver runs in a worker, which is a file of its own.
    await teacher.get(
      '{ greedOdds(total: 0, opponentTotal: 0, turnPoints: 300, diceLeft: 3) { __typename } }',
    );
    await facedown('backup', 'class.backup');
    await facedown('reset-password', 'admin');
  } finally {
    assert.equal((await server.stop()).code, 0);
  }
}

console.log(`Node.js ${process.versions.node}, npm ${await run(packageRoot, 'npm', '--version')}`);
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS);
for (const name of names) assert.ok(name in WAYS, 'Usage: npm run check-install [-- clone|tarball|git]');
// Side by side, since each keeps only one core busy.
await Promise.all(
  names.map(async (name) => {
    const folder = scratchDirectory().path;
    await use(folder, await WAYS[name](folder));
    console.log(
      `Installed from the ${name} source, it serves the app and the playground, plays, backs up and stops.`,
    );
  }),
);
