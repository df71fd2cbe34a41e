import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true, warningFilter: ({ filename }) => !filename?.includes('.svelte-kit') },
  kit: {
    files: { src: 'app', assets: 'app/static' },
    adapter: adapter({ pages: 'dist/app', fallback: 'index.html', precompress: true }),
  },
};
