import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importTypeScript } from '../../api/tooling/bundle.mjs';

const MICROSECONDS_A_TICK = 10_000;

function ticksOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
    return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
  } catch {
    // It has ended since it was listed, and its time is now its parent's.
    return 0;
  }
}

/** A throwaway PostgreSQL that syncs every commit. `cpu` counts all its processes, on Linux. */
export async function durablePostgres() {
  const { startPostgres } = await importTypeScript('tests/support/machine/postgres.ts');
  const postgres = await startPostgres({ durable: true });
  const [pid] = readFileSync(join(postgres.directory, 'postmaster.pid'), 'utf8').split('\n');
  const children = () => execFileSync('pgrep', ['-P', pid], { encoding: 'utf8' }).trim().split('\n');
  return {
    ...postgres,
    cpu: () => [pid, ...children()].reduce((sum, each) => sum + ticksOf(each), 0) * MICROSECONDS_A_TICK,
  };
}
