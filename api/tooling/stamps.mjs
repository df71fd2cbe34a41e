import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fail, filesUnder, inRoot, say } from './shell.mjs';

/** A digest of the names and contents of all files under the paths. @param {string[]} paths */
export function fingerprint(paths) {
  const hash = createHash('sha256');
  // Declarations, which the checks write, change no build.
  const files = paths.flatMap(filesUnder).filter((file) => !file.endsWith('.d.ts'));
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(inRoot(file)));
  return hash.digest('hex');
}

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} doing What to say while it runs.
 * @property {string[]} inputs
 * @property {string[]} outputs
 * @property {() => boolean | Promise<boolean>} make Tells whether it succeeded.
 */

/** Runs a step unless its inputs and outputs are both as it last left them. @param {Step} step */
export async function whenStale({ name, doing, inputs, outputs, make }) {
  const stampFile = inRoot('.cache', `${name}.stamp`);
  const source = fingerprint([...inputs, 'package-lock.json']);
  const stamp = () => source + fingerprint(outputs);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) return;
  say(`${doing}…`);
  rmSync(stampFile, { force: true });
  if (!(await make())) fail(`${doing} failed.`);
  mkdirSync(inRoot('.cache'), { recursive: true });
  writeFileSync(stampFile, stamp());
}
