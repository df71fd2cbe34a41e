import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [sveltekit()],
  // The content policy allows no data: fonts or scripts, so nothing is inlined.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  server: {
    // The Host header is kept, so that the API sees requests from its own origin and honours the cookie.
    proxy: { '/graphql': { target: process.env.FACEDOWN_API_URL ?? 'http://127.0.0.1:4000', ws: true } },
  },
});
