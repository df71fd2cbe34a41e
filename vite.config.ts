import mediaMinMax from '@csstools/postcss-media-minmax';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { chunks, SVELTE_EXTRAS } from './app/chunks.ts';
import { OLDEST } from './app/older-browsers/oldest.ts';
import { polyfills, wrapAnywhere } from './app/older-browsers/build-plugins.ts';

const target = Object.entries(OLDEST).map(([browser, version]) => browser + version);

export default defineConfig({
  plugins: [sveltekit(), polyfills(target)],
  // Left to itself, the build writes (width < 40rem) with a bare "not", which is just as new.
  css: { postcss: { plugins: [mediaMinMax(), wrapAnywhere] } },
  build: {
    target,
    // The content policy allows no data: fonts or scripts, so nothing is inlined.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  environments: {
    client: {
      build: {
        rolldownOptions: {
          treeshake: { moduleSideEffects: [{ test: SVELTE_EXTRAS, sideEffects: false }] },
          output: { codeSplitting: { groups: chunks } },
        },
      },
    },
  },
  server: {
    // The Host header is kept, so that the API sees requests from its own origin and honours the cookie.
    proxy: {
      '^/(graphql|auth/)': { target: process.env.FACEDOWN_API_URL ?? 'http://127.0.0.1:4000', ws: true },
    },
  },
});
