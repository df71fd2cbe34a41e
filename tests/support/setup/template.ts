import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '../../../api/platform/database/database.ts';
import { createLog } from '../../../api/platform/log.ts';
import { packageRoot } from '../../../api/platform/host/paths.ts';
import { fingerprint } from '../../../api/tooling/stamps.mjs';

/** A migrated embedded database to copy, as making one takes seconds. It is kept between runs. */
export async function embeddedTemplate(): Promise<string> {
  const templates = join(packageRoot, '.cache', 'databases');
  const template = join(templates, fingerprint(['prisma/migrations', 'api/platform/database/embedded']));
  if (existsSync(template)) return template;

  rmSync(templates, { recursive: true, force: true });
  mkdirSync(templates, { recursive: true });
  const dataDir = mkdtempSync(join(templates, 'draft-'));
  await (await openDatabase({ dataDir, databaseUrl: null }, createLog('warn'))).close();
  renameSync(dataDir, template);
  return template;
}
