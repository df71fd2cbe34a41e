// Builds what is missing or stale: everything, or only `api` or `app`.
import { fail } from './shell.mjs';
import { buildAll, buildApi, buildApp } from './steps.mjs';

const targets = new Map(Object.entries({ all: buildAll, api: buildApi, app: buildApp }));
const build = targets.get(process.argv[2] ?? 'all') ?? fail('Usage: npm run build [-- api|app]');
await build();
