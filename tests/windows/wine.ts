import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packageRoot } from '../../api/platform/host/paths.ts';
import { findProgram } from '../support/machine/programs.ts';

/** Sets up a Windows 10 in `.cache`, and returns the options with which the built command runs there. */
export function onWindows() {
  const node = process.env.WINDOWS_NODE;
  if (!findProgram(['wine']) || !node || !existsSync(node)) {
    console.error('This needs Wine, and WINDOWS_NODE set to a node.exe. See docs/development.md.');
    process.exit(1);
  }
  const prefix = join(packageRoot, '.cache', 'wine');
  const settings = { WINDOWS_NODE: resolve(node), WINEPREFIX: prefix, WINEDEBUG: '-all', LC_ALL: 'C.UTF-8' };
  Object.assign(process.env, settings);
  if (!existsSync(prefix)) execFileSync('wine', ['winecfg', '-v', 'win10'], { stdio: 'ignore' });
  // Ends what runs in this prefix, and nothing else.
  process.on('exit', () => spawnSync('wineserver', ['--kill']));

  // As awkward as a teacher's own folder.
  const cwd = join(prefix, 'drive_c', 'Мои документы', `王 & Co (${Date.now()})`);
  mkdirSync(cwd, { recursive: true });
  const launcher = join(packageRoot, 'tests', 'windows', 'node.sh');
  const env = ['env', ...Object.entries(settings).map((pair) => pair.join('='))];
  return { command: [...env, launcher, `Z:${join(packageRoot, 'bin', 'facedown.cjs')}`], cwd };
}
