import { chromium } from 'playwright-core';
import { importTypeScript } from '../../api/tooling/bundle.mjs';

const HOST = 'classroom.test';

/** Chromium, whose `open` gives a device of its own, signed in with the token if there is one. */
export async function startBrowser() {
  const { findChromium } = await importTypeScript('tests/support/machine/chromium.ts');
  const args = [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, '--no-proxy-server'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  return {
    async open(port, token, options = {}) {
      const context = await browser.newContext({
        baseURL: `http://${HOST}:${port}`,
        locale: 'en-GB',
        ...options,
      });
      if (token)
        await context.addCookies([
          { name: 'facedown_session', value: token, domain: HOST, path: '/graphql' },
        ]);
      return context.newPage();
    },
    close: () => browser.close(),
  };
}
