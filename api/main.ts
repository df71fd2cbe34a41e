#!/usr/bin/env node
import '../bin/require-node.cjs';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HELP, readArguments } from './cli/arguments.ts';
import { createLog } from './platform/log.ts';
import { packageRoot } from './platform/host/paths.ts';
import { tuneRuntime } from './platform/host/runtime.ts';
import { Refusal } from './platform/refusal.ts';
import { StartupError } from './platform/host/startup-error.ts';

tuneRuntime();

// A person at a terminal is told things in words, and sees the log only when something is wrong.
const log = createLog(process.stderr.isTTY ? 'warn' : 'info');
// A log on a full disk, or a closed terminal, must not end a lesson.
process.stderr.on('error', () => {});

/** Each command loads only what it needs. */
async function main(): Promise<void> {
  const request = readArguments(process.argv.slice(2), process.env);
  switch (request.command) {
    case 'help':
      return console.log(HELP);
    case 'version':
      return console.log(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version);
    case 'start':
      return (await import('./cli/serve.ts')).serve(request.config, log);
    case 'demo':
      return (await import('./cli/serve.ts')).serveDemo(request.config, log);
    case 'backup':
      return (await import('./cli/backups.ts')).takeBackup(request.config, request.operand, log);
    case 'restore':
      return (await import('./cli/backups.ts')).restoreBackup(request.config, request.operand, log);
    case 'reset-password':
      return (await import('./cli/reset-password.ts')).resetPassword(request.config, request.operand, log);
  }
}

await main().catch((error: unknown) => {
  console.error(error instanceof StartupError || error instanceof Refusal ? error.message : error);
  process.exit(1);
});
