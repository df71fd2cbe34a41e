import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

const native = (os) => ({ version: '1.0.0', optional: true, os: [os], cpu: [process.arch] });
const packages = {
  'node_modules/bundler': { version: '1.0.0', optionalDependencies: { here: '1.0.0', elsewhere: '1.0.0' } },
  'node_modules/here': native(process.platform),
  'node_modules/elsewhere': native('aix'),
};

let clone;

function write(path, text) {
  mkdirSync(dirname(join(clone, path)), { recursive: true });
  writeFileSync(join(clone, path), text, { mode: 0o755 });
}

/** Whether the install step calls npm, after `pretence` has run in its process. */
function callsNpm(pretence = '') {
  rmSync(join(clone, 'called'), { force: true });
  const { status, stderr } = spawnSync(
    process.execPath,
    ['-e', `import('./api/tooling/install.mjs').then(({ install }) => { ${pretence}; install() })`],
    {
      cwd: clone,
      env: { ...process.env, PATH: [clone, process.env.PATH].join(delimiter) },
      encoding: 'utf8',
    },
  );
  expect(status, stderr).toBe(0);
  return existsSync(join(clone, 'called'));
}

beforeEach(() => {
  clone = mkdtempSync(join(tmpdir(), 'facedown-'));
  for (const path of ['package.json', 'bin', 'api/tooling'])
    cpSync(path, join(clone, path), { recursive: true });
  write('package-lock.json', JSON.stringify({ packages }));
  for (const name of ['bundler', 'here']) write(`node_modules/${name}/package.json`, '{"version":"1.0.0"}');
  write('npm', '#!/bin/sh\necho > called\n');
  write('npm.cmd', 'echo > called\n');
});
afterEach(() => rmSync(clone, { recursive: true }));

test.each([
  ['version', 'v99.0.0'],
  ['platform', 'sunos'],
  ['arch', 'riscv64'],
])("packages are installed again, once, when the process's %s changes", (name, value) => {
  const change = `Object.defineProperty(process, '${name}', { value: '${value}' })`;
  expect([callsNpm(), callsNpm(change), callsNpm(change)]).toEqual([false, true, false]);
});

test('with no registry in reach, a new Node.js goes on with the packages that are there', () => {
  callsNpm();
  for (const npm of ['npm', 'npm.cmd']) appendFileSync(join(clone, npm), 'exit 1\n');
  expect(callsNpm(`Object.defineProperty(process, 'version', { value: 'v99.0.0' })`)).toBe(true);
});

test('a native part that npm once skipped is installed', () => {
  rmSync(join(clone, 'node_modules/here'), { recursive: true });
  expect(callsNpm()).toBe(true);
});

test('nothing that the server runs on is built for one kind of computer', () => {
  const locked = Object.entries(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages);
  const natives = locked.filter(([, { os, dev, devOptional }]) => os && !dev && !devOptional);
  expect(natives.map(([path]) => path)).toEqual([]);
});
