// Runs every static check, or only those named, and reports all that failed.
import { checkGameNames } from './game-names.mjs';
import { fail, run, runTool, say } from './shell.mjs';
import { generateClient, typeApp } from './steps.mjs';

/** @param {string[]} args */
const node = (...args) => run(process.execPath, args);

/** @type {Record<string, () => boolean>} */
const checks = {
  format: () => runTool('prettier', ['--check', '--cache', '--log-level', 'warn', '.']),
  lint: () => [runTool('oxlint', ['--deny-warnings']), checkGameNames()].every(Boolean),
  types: () => runTool('typescript:tsc', []),
  app: () => typeApp() && runTool('svelte-check', ['--tsconfig', 'app/tsconfig.json', '--fail-on-warnings']),
  schema: () => node('api/tooling/schema.mjs', '--check'),
  // The run is too short to repay the optimising of its WebAssembly.
  migrations: () => node('--liftoff-only', 'api/tooling/migration.mjs', '--check'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
await generateClient();
const failed = names.filter((name) => {
  const check = checks[name] ?? fail(`Usage: npm run check [-- ${Object.keys(checks).join(' ')}]`);
  say(`Checking ${name}…`);
  return !check();
});
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
