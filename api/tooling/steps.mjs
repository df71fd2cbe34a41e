import { rmSync } from 'node:fs';
import { bundleApi } from './bundle.mjs';
import { install } from './install.mjs';
import { inRoot, run, runTool } from './shell.mjs';
import { whenStale } from './stamps.mjs';

export function generateClient() {
  install();
  return whenStale({
    name: 'client',
    doing: 'Generating the database client',
    inputs: ['prisma/schema.prisma', 'prisma/models'],
    outputs: ['api/generated'],
    make: () =>
      runTool('prisma', ['generate', '--schema', 'prisma'], {
        quiet: true,
        env: {
          CHECKPOINT_DISABLE: '1',
          // Prisma would download this engine, which generating never runs. Any existing file stops it.
          PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        },
      }),
  });
}

export async function buildApi() {
  await generateClient();
  await whenStale({
    name: 'database',
    doing: 'Making an empty database',
    inputs: ['api/tooling/empty-database.mjs'],
    outputs: ['dist/empty-database.zip'],
    make: () => run(process.execPath, ['--liftoff-only', 'api/tooling/empty-database.mjs']),
  });
  const outputs = ['dist/main.js', 'dist/chunks', 'dist/workers'];
  await whenStale({
    name: 'api',
    doing: 'Building the server',
    inputs: ['api', 'bin', 'tsconfig.json'],
    outputs,
    make() {
      for (const path of outputs) rmSync(inRoot(path), { recursive: true, force: true });
      return bundleApi();
    },
  });
}

export async function writeSchema() {
  await generateClient();
  await whenStale({
    name: 'schema',
    doing: 'Writing schema.graphql',
    inputs: ['api'],
    outputs: ['schema.graphql'],
    // In a process of its own, so that a server started afterwards loads nothing twice.
    make: () => run(process.execPath, ['api/tooling/schema.mjs']),
  });
}

const syncApp = () => runTool('@sveltejs/kit:svelte-kit', ['sync'], { quiet: true });

/** Writes the types of the app's routes and GraphQL documents, which only editors and checks need. */
export const typeApp = () =>
  syncApp() &&
  runTool('gql.tada', ['generate', 'output', '--tsconfig', 'app/tsconfig.json'], { quiet: true });

export async function buildApp() {
  install();
  await whenStale({
    name: 'app',
    doing: 'Building the app',
    inputs: ['app', 'schema.graphql', 'svelte.config.js', 'vite.config.ts'],
    outputs: ['dist/app'],
    make: () => syncApp() && runTool('vite', ['build'], { quiet: true, env: { NODE_ENV: 'production' } }),
  });
}

export async function buildAll() {
  await buildApi();
  await writeSchema();
  await buildApp();
}
