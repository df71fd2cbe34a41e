import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { findChromium } from './support/machine/chromium.ts';
import { findNginx, findProgram, findPython } from './support/machine/programs.ts';
import { findPgBouncer } from './support/machine/pgbouncer.ts';
import { findPostgres } from './support/machine/postgres.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

const project = (name: string, folders: string[], test: object = {}) => ({
  extends: true as const,
  test: { name, include: folders.map((folder) => `tests/${folder}/**/*.test.ts`), ...test },
});

const embedded = { globalSetup: 'tests/support/setup/embedded.ts' };
const postgres = { globalSetup: 'tests/support/setup/postgres.ts' };

/** Loading the API, solving the games and compiling the database are then done once a worker, and not once a file. */
const inWarmWorkers = { isolate: false, setupFiles: 'tests/support/setup/worker.ts' };

/** What these test lies above the database, so they run once: on PostgreSQL, which is the quicker, if it is there. */
const ON_ONE_DATABASE =
  'tests/api/{allowances,demo,fuzz,guide-example,limits,odds,plans/running,plans/shipped,secrecy,secrecy-of-every-game,server/*,sign-in-throttle}.test.ts';
/** It sends every operation, as the fuzz run does on the other. */
const ON_EMBEDDED_ONLY = 'tests/api/permissions.test.ts';

/** It needs a server with a game that the app lacks, and so a worker of its own. */
const WITH_EXAMPLE_GAME = 'tests/browser/unknown-game.test.ts';

/** Each needs a program that npm cannot install. */
const optional = [
  {
    found: findPostgres(),
    project: project('postgres', ['api', 'cluster'], {
      ...postgres,
      ...inWarmWorkers,
      exclude: [ON_EMBEDDED_ONLY],
    }),
    notice:
      'the tests on PostgreSQL. Install it (apt install postgresql, brew install postgresql) or set POSTGRES_BIN.',
  },
  {
    found: findPostgres() && findPgBouncer() && findProgram(['openssl']),
    project: project('hosting', ['hosting'], postgres),
    notice:
      'the tests of PostgreSQL with TLS and a pooler. Install pgbouncer and openssl (apt install pgbouncer).',
  },
  {
    found: findChromium(),
    project: project('browser', ['browser'], {
      ...embedded,
      ...inWarmWorkers,
      exclude: [WITH_EXAMPLE_GAME],
      testTimeout: 120_000,
    }),
    notice: 'the browser tests. Install Chromium or Chrome (apt install chromium) or set CHROMIUM_PATH.',
  },
  {
    found: findChromium(),
    project: project('unknown-game', [], {
      ...embedded,
      setupFiles: [inWarmWorkers.setupFiles, 'tests/example-game/register.ts'],
      include: [WITH_EXAMPLE_GAME],
      testTimeout: 120_000,
    }),
    notice: 'the app beside a game that it lacks. It needs Chromium too.',
  },
  {
    found: findPython(),
    project: project('python', ['python'], embedded),
    notice: 'the test of the Python starter. Install Python (apt install python3, brew install python).',
  },
  {
    found: findNginx(),
    project: project('proxy', ['proxy'], embedded),
    notice: 'the test behind a TLS proxy. Install nginx and openssl (apt install nginx, brew install nginx).',
  },
];

const leftOut = optional.filter(({ found }) => !found).map(({ notice }) => `!!! LEFT OUT: ${notice}`);
if (leftOut.length > 0 && process.env.CI) throw new Error(`CI must run every test.\n${leftOut.join('\n')}`);
const sayWhatIsLeftOut = () => leftOut.length > 0 && console.error(`\n${leftOut.join('\n')}\n`);

export default defineConfig({
  root,
  cacheDir: '.cache/vitest',
  // Otherwise the source gets graphql's ES modules and the libraries its CommonJS, and the two do not mix.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    maxWorkers: '100%',
    // A test's embedded database lives for seconds, too briefly to repay the optimising of its WebAssembly.
    execArgv: ['--liftoff-only', '--max-semi-space-size=64'],
    reporters: ['default', { onInit: sayWhatIsLeftOut, onTestRunEnd: sayWhatIsLeftOut }],
    projects: [
      // Takes every folder that no other project does, so that no test is ever passed over.
      project('rules', ['*'], {
        exclude: [
          'tests/{api,platform,compatibility,built,cluster,example-game,hosting,browser,proxy,python}/**',
          '**/node_modules/**',
        ],
      }),
      project('embedded', ['api', 'platform', 'compatibility'], {
        ...embedded,
        ...inWarmWorkers,
        exclude: findPostgres() ? [ON_ONE_DATABASE] : [],
      }),
      // The suites that go through the registry run again here, for the game that this project adds to it.
      project('example-game', ['example-game'], {
        ...embedded,
        setupFiles: [inWarmWorkers.setupFiles, 'tests/example-game/register.ts'],
        include: [
          'tests/example-game/*.test.ts',
          'tests/rules/registry.test.ts',
          'tests/api/secrecy-of-every-game.test.ts',
        ],
        provide: { onlyGame: 'HighCard' },
      }),
      project('built', ['built'], embedded),
      ...optional.filter(({ found }) => found).map((entry) => entry.project),
    ],
  },
});
