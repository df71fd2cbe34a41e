import '../../bin/require-node.cjs';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fail, inRoot, readJson, run, say } from './shell.mjs';

/**
 * @typedef {object} Locked
 * @property {string} version
 * @property {boolean} [optional]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {Record<string, string>} [optionalDependencies]
 */

/** @param {string} path */
const isInstalled = (path) => existsSync(inRoot(path, 'package.json'));

/** @param {Locked | undefined} locked */
const isForThisComputer = (locked) =>
  locked?.os?.includes(process.platform) && (locked.cpu?.includes(process.arch) ?? true);

/** Reads the packages themselves, so that it is right however they got there. */
function matchesLockfile() {
  /** @type {Record<string, Locked>} */
  const packages = readJson('package-lock.json').packages;
  return Object.entries(packages).every(([path, { version, optional, optionalDependencies = {} }]) => {
    if (path === '') return true;
    if (!isInstalled(path)) return optional;
    // Native parts are optional, so npm silently skips one that dislikes this Node.js or fails to download.
    const nativeParts = Object.keys(optionalDependencies)
      .flatMap(
        (name) => [`${path}/node_modules/${name}`, `node_modules/${name}`].find((at) => packages[at]) ?? [],
      )
      .filter((part) => isForThisComputer(packages[part]));
    if (nativeParts.length > 0 && !nativeParts.some(isInstalled)) return false;
    return readJson(`${path}/package.json`).version === version;
  });
}

function runNpm() {
  say('Installing packages…');
  const command = existsSync(inRoot('node_modules')) ? 'install --no-save --prefer-offline' : 'ci';
  const flags = '--include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=error';
  // On Windows npm is a batch file, which only a shell can run.
  if (!run(`npm ${command} ${flags}`, [], { quiet: true, shell: true })) {
    fail('The packages could not be installed. Check the connection to the npm registry and try again.');
  }
}

/** Installs if a package is missing or stale, or if Node.js or the platform has changed since the last time. */
export function install() {
  const stampFile = inRoot('node_modules', '.installed-for');
  const stamp = `${process.version} ${process.platform} ${process.arch}`;
  const last = existsSync(stampFile) ? readFileSync(stampFile, 'utf8') : null;
  if ((last ?? stamp) !== stamp || !matchesLockfile()) runNpm();
  if (last !== stamp) writeFileSync(stampFile, stamp);
}
