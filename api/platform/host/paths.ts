import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file runs from api/ under the tests and from dist/ once bundled, so the root is searched for. */
function nearestPackage(directory: string): string {
  if (existsSync(join(directory, 'package.json'))) return directory;
  if (dirname(directory) === directory) throw new Error('Facedown was moved out of its package.');
  return nearestPackage(dirname(directory));
}

export const packageRoot = nearestPackage(dirname(fileURLToPath(import.meta.url)));

export const appDirectory = join(packageRoot, 'dist', 'app');

export const emptyDatabaseFile = join(packageRoot, 'dist', 'empty-database.zip');

export const migrationsDirectory = join(packageRoot, 'prisma', 'migrations');

/** Where the embedded database's files are, within the data directory. */
export const databaseDirectory = (dataDir: string): string => join(dataDir, 'database');

/** Where the build puts the bundle of `<name>.worker.ts`. */
export const workerPath = (name: string): string => join(packageRoot, 'dist', 'workers', `${name}.js`);
