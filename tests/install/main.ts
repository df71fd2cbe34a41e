// npm run check-install [-- tarball|git]: installs Facedown into an empty folder, as a school would, and uses it.
// The git URL names this clone, so it installs what is committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../api/platform/host/paths.ts';
import { scratchDirectory } from '../../api/platform/host/scratch.ts';
import { runCommand, startProcess } from '../support/machine/process.ts';
import { START, TAKE } from '../support/actors/twenty-one.ts';

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  tarball() {
    const { path } = scratchDirectory();
    run(packageRoot, 'npm', 'pack', '--pack-destination', path);
    return join(path, readdirSync(path)[0]);
  },
  git: () => `git+${pathToFileURL(packageRoot)}#${run(packageRoot, 'git', 'rev-parse', 'HEAD')}`,
};

const pageAt = async (url: string) => (await fetch(url, { headers: { accept: 'text/html' } })).text();

async function expectApp(url: string): Promise<void> {
  const script = /(?:src|href)="([^"]+\.js)"/.exec(await pageAt(url))?.[1];
  assert.ok(script, `${url} is not a page with a script`);
  assert.match((await fetch(new URL(script, url))).headers.get('content-type'), /javascript/);
}

async function use(folder: string): Promise<void> {
  const installed = { command: [join(folder, 'node_modules', '.bin', 'facedown')], cwd: folder };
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

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
  assert.ok(name in SOURCES, 'Usage: npm run check-install [-- tarball|git]');
  console.log(`Installing from the ${name} source…`);
  const folder = scratchDirectory().path;
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', SOURCES[name]());
  await use(folder);
  console.log('It serves the app and the playground, plays, backs up and stops.');
}
