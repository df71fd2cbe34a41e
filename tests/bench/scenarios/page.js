import { chromium } from 'playwright-core';
import { importTypeScript } from '../../../api/tooling/bundle.mjs';
import { startFacedown } from '../facedown.js';

const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }';

/** All that crosses the wire, headers too, with an empty cache and gzip alone, as over plain http. */
async function kilobytes(browser, server, path, token) {
  const context = await browser.newContext({ extraHTTPHeaders: { 'accept-encoding': 'gzip' } });
  if (token)
    await context.addCookies([
      { name: 'facedown_session', value: token, domain: 'classroom.test', path: '/graphql' },
    ]);
  const page = await context.newPage();
  const requests = [];
  page.on('requestfinished', (request) => requests.push(request.sizes()));
  await page.goto(`http://classroom.test:${server.port()}${path}`, { waitUntil: 'networkidle' });
  const sizes = await Promise.all(requests);
  await context.close();
  return {
    KB: sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0) / 1000,
    requests: sizes.length,
  };
}

export async function page() {
  const { findChromium } = await importTypeScript('tests/support/machine/chromium.ts');
  const args = ['--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND', '--no-proxy-server'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const server = await startFacedown();
  try {
    const [student] = await server.people(1, 'Students');
    const rows = {
      'joining a lesson': await kilobytes(browser, server, '/join'),
      "a student's home": await kilobytes(browser, server, '/play', student.token),
    };
    const { id } = await server.admin.ask(START, { id: student.id });
    return {
      ...rows,
      'a game of Twenty-one': await kilobytes(browser, server, `/game/${id}`, student.token),
    };
  } finally {
    await browser.close();
    await server.remove();
  }
}
