import mediaMinMax from '@csstools/postcss-media-minmax';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { OLDEST } from './app/older-browsers/oldest.ts';
import { polyfills, wrapAnywhere } from './app/older-browsers/build-plugins.ts';

const target = Object.entries(OLDEST).map(([browser, version]) => browser + version);

/** As one file these compress better, and a class that arrives at once makes far fewer requests. */
const ON_EVERY_PAGE = [
  'api/',
  'i18n/index',
  'shell/(Doorway|LanguageSwitch|SignedIn|nav|theme)',
  'ui/fields/debounced',
  'ui/states/',
  'ui/(Badge|Button|Icon|Logo|Page|Panel|pieces/Card)\\.svelte',
  'ui/overlays/(Dialog|DialogButton|Menu|Overlays)\\.svelte',
];
const core = new RegExp(`app/lib/(${ON_EVERY_PAGE.join('|')})`.replaceAll('/', '[\\\\/]'));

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
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'core', test: core }] } } },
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
