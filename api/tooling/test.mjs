// Builds what the chosen tests need, then hands its arguments to Vitest.
import { install } from './install.mjs';
import { filesUnder, runTool } from './shell.mjs';
import { buildAll, buildApi } from './steps.mjs';

install();
const args = process.argv.slice(2);
const { parseCLI } = await import('vitest/node');
const { filter, options } = parseCLI(['vitest', 'run', ...args]);
const projects = [options.project ?? []].flat();

/** Whether a test in one of these folders is chosen. Each has a project of its name. @param {string[]} folders */
const choosesFrom = (...folders) =>
  folders
    .filter((folder) => projects.length === 0 || projects.includes(folder))
    .flatMap((folder) => filesUnder(`tests/${folder}`))
    .filter((file) => file.endsWith('.test.ts'))
    .some(
      (file) => filter.length === 0 || filter.some((part) => file.includes(part.replace(/^\.\/|:\d+$/g, ''))),
    );

await (choosesFrom('browser', 'built') ? buildAll() : buildApi());
process.exitCode = runTool('vitest', ['run', '--config', 'tests/vitest.config.ts', ...args]) ? 0 : 1;
