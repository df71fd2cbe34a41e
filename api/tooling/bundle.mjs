import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fail, filesUnder, inRoot, root } from './shell.mjs';

/** @type {import('esbuild').BuildOptions} */
const forNode = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  packages: 'external',
  logLevel: 'warning',
};

/** esbuild prints its own errors. @param {import('esbuild').BuildOptions} options */
async function bundle(options) {
  const { build } = await import('esbuild');
  return build({ ...forNode, ...options }).then(
    () => true,
    () => false,
  );
}

/** Bundles the server and its workers into dist/. */
export function bundleApi() {
  const entryPoints = filesUnder('api').flatMap((file) => {
    if (file === 'api/main.ts') return { in: file, out: 'main' };
    return file.endsWith('.worker.ts') ? { in: file, out: `workers/${basename(file, '.worker.ts')}` } : [];
  });
  return bundle({ entryPoints, outdir: 'dist', splitting: true, chunkNames: 'chunks/[name]-[hash]' });
}

/** Imports a TypeScript file, which Node 20 cannot do by itself. @param {string} file */
export async function importTypeScript(file) {
  const outfile = inRoot('.cache', 'scripts', `${file.replaceAll(/\W/g, '-')}.mjs`);
  if (!(await bundle({ entryPoints: [file], outfile }))) fail(`${file} could not be compiled.`);
  return import(pathToFileURL(outfile).href);
}
