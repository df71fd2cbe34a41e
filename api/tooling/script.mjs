// Runs a TypeScript script, such as the crash test, against a fresh build of the server.
import { importTypeScript } from './bundle.mjs';
import { fail } from './shell.mjs';
import { buildApi } from './steps.mjs';

const [file] = process.argv.splice(2, 1);
await buildApi();
await importTypeScript(file ?? fail('Usage: node api/tooling/script.mjs <file.ts> [arguments]'));
