// Everything in this folder is plain JavaScript, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export const inRoot = (...parts) => join(root, ...parts);

/** @param {string} path Relative to the root. */
export const readJson = (path) => JSON.parse(readFileSync(inRoot(path), 'utf8'));

/** Progress goes to stderr, which leaves stdout to the program that is being launched. @param {string} text */
export const say = (text) => console.error(text);

/** @param {string} text @returns {never} */
export function fail(text) {
  console.error(text);
  process.exit(1);
}

/** The files at or under a path, relative to the root, in a stable order. @param {string} path @returns {string[]} */
export function filesUnder(path) {
  if (!existsSync(inRoot(path))) return [];
  if (!statSync(inRoot(path)).isDirectory()) return [path];
  return readdirSync(inRoot(path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** @typedef {{ env?: Record<string, string>, quiet?: boolean, shell?: boolean }} RunOptions */

/**
 * Runs a program in the root and tells whether it succeeded. A quiet one is heard only when it fails.
 * @param {string} program @param {string[]} args @param {RunOptions} [options]
 */
export function run(program, args, { env, quiet, shell } = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: quiet ? 'pipe' : 'inherit',
    maxBuffer: Infinity,
    shell,
  });
  if (error) say(error.message);
  else if (quiet && status !== 0) say(`${stdout}${stderr}`);
  return status === 0;
}

/**
 * Runs an installed package's command through Node itself, which needs no shell on any system.
 * @param {string} name The package, or `package:command`. @param {string[]} args @param {RunOptions} [options]
 */
export function runTool(name, args, options) {
  const [owner = name, command = owner] = name.split(':');
  const { bin } = readJson(`node_modules/${owner}/package.json`);
  const script = inRoot('node_modules', owner, typeof bin === 'string' ? bin : bin[command]);
  return run(process.execPath, [script, ...args], options);
}

/** npm passes a signal to the shell between us, and Debian's shell dies of it without passing it on. */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}
