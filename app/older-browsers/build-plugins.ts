import { buildSync } from 'esbuild';
import type { Plugin as StylePlugin } from 'postcss';
import type { Plugin } from 'vite';

/** Writes /polyfills.js as a classic script, since it must have run before the first of the app's modules. */
export const polyfills = (target: string[]): Plugin => ({
  name: 'polyfills',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle() {
    const { outputFiles } = buildSync({
      entryPoints: ['app/older-browsers/polyfills.js'],
      target,
      bundle: true,
      minify: true,
      write: false,
    });
    for (const { text } of outputFiles)
      this.emitFile({ type: 'asset', fileName: 'polyfills.js', source: text });
  },
});

/** iOS before 15.4 has `overflow-wrap: anywhere` only under an older name. */
export const wrapAnywhere: StylePlugin = {
  postcssPlugin: 'wrap-anywhere',
  Once: (root) =>
    void root.walkDecls('overflow-wrap', ({ value, parent }) => {
      if (value === 'anywhere')
        parent?.append('@supports not (overflow-wrap: anywhere) { word-break: break-word; }');
    }),
};
