// npm run torture [-- --kills 50] [--database embedded|postgres]
import { parseArgs } from 'node:util';
import { exitOnSignals } from '../../api/cli/signals.ts';
import { scratchDirectory } from '../../api/platform/host/scratch.ts';
import { startPostgres } from '../support/machine/postgres.ts';
import { torture } from './torture.ts';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '50' },
    database: { type: 'string', multiple: true, default: ['embedded', 'postgres'] },
  },
});
const kills = Number(values.kills);
if (!(kills >= 1) || values.database.some((name) => name !== 'embedded' && name !== 'postgres')) {
  console.error('Usage: npm run torture [-- --kills <number>] [--database embedded|postgres]');
  process.exit(1);
}

exitOnSignals();
for (const name of values.database) {
  const postgres = name === 'postgres' ? await startPostgres({ durable: true }) : undefined;
  try {
    const { verified, games } = await torture(
      { dataDir: scratchDirectory().path, databaseUrl: postgres?.url ?? null },
      {
        kills,
        crashDatabase: postgres && (async () => void (await postgres.crash(), await postgres.start())),
        report: (line) => console.log(`${name}: ${line}`),
      },
    );
    console.log(
      `${name}: ${kills} kills, all ${verified} states that clients saw kept, all ${games} games replay.`,
    );
  } finally {
    await postgres?.remove();
  }
}
