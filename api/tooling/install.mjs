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

/** Tells whether it succeeded. @param {string} [moreFlags] */
function runNpm(moreFlags = '') {
  say('Installing packages…');
  const command = existsSync(inRoot('node_modules')) ? 'install --no-save --prefer-offline' : 'ci';
  const flags = '--include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=error';
  // On Windows npm is a batch file, which only a shell can run.
  return run(`npm ${command} ${flags} ${moreFlags}`, [], { quiet: true, shell: true });
}

/** Installs if a package is missing or stale, or if Node.js or the platform has changed since the last time. */
export function install() {
  const stampFile = inRoot('node_modules', '.installed-for');
  const stamp = `${process.version} ${process.platform} ${process.arch}`;
  const last = existsSync(stampFile) ? readFileSync(stampFile, 'utf8') : null;
  if (!matchesLockfile()) {
    if (!runNpm())
      fail('The packages could not be installed. Check the connection to the npm registry and try again.');
  } else if (last !== null && last !== stamp && !runNpm('--fetch-retries=0')) {
    // A laptop that has updated its Node.js must still start in a classroom with no internet.
    say('Going on with the packages that are here, as none is missing.');
  }
  if (last !== stamp) writeFileSync(stampFile, stamp);
}
