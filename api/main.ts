import { mkdtemp, rm } from 'node:fs/promises';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { startFacedown } from './facedown.ts';
import { readConfig } from './platform/config.ts';
import { createLog } from './platform/log.ts';
import { StartupError } from './platform/startup-error.ts';

async function main(): Promise<void> {
  const demo = process.argv[2] === 'demo';
  const config = readConfig(process.env);
  if (demo)
    Object.assign(config, {
      host: '127.0.0.1',
      databaseUrl: null,
      publicUrl: null,
      dataDir: await mkdtemp(join(tmpdir(), 'facedown-demo-')),
    });
  const { port, setupKey, stop } = await startFacedown(config, { log: createLog(), demo });

  const local = `http://${config.host ?? 'localhost'}:${port}`;
  console.log(`Facedown is running at ${local}`);
  const addresses = config.host ? [] : Object.values(networkInterfaces()).flat();
  for (const found of addresses)
    if (found?.family === 'IPv4' && !found.internal)
      console.log(`On this network: http://${found.address}:${port}`);
  if (setupKey) console.log(`Create the first account: ${local}/setup#${setupKey}`);

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(
      signal,
      () => void stop().then(() => (demo ? rm(config.dataDir, { recursive: true }) : undefined)),
    );
  }
}

await main().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
