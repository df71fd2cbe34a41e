import { existsSync } from 'node:fs';
import { fail, inRoot, readJson, run, say } from './shell.mjs';

function requireNode() {
  const needed = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) >= 0) return;
  fail(`Facedown needs Node.js ${needed} or newer, and this is ${process.versions.node}.`);
}

/** Reads the packages themselves, so that it is right however they got there. */
function matchesLockfile() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const packages = readJson('package-lock.json').packages;
  return Object.entries(packages).every(([path, { version, optional }]) => {
    if (path === '') return true;
    if (!existsSync(inRoot(path, 'package.json'))) return optional;
    return readJson(`${path}/package.json`).version === version;
  });
}

export function install() {
  requireNode();
  if (matchesLockfile()) return;
  say('Installing packages…');
  const command = existsSync(inRoot('node_modules')) ? ['install', '--no-save'] : ['ci'];
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!run('npm', [...command, ...flags], { quiet: true, shell: process.platform === 'win32' })) {
    fail('The packages could not be installed. Check the connection to the npm registry and try again.');
  }
}
