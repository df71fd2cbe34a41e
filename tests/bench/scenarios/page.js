import { startBrowser } from '../browser.js';
import { startFacedown } from '../facedown.js';

const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }';

/** All that crosses the wire, headers too, with an empty cache and gzip alone, as over plain http. */
async function kilobytes(browser, server, path, token) {
  const page = await browser.open(server.port(), token, { extraHTTPHeaders: { 'accept-encoding': 'gzip' } });
  const requests = [];
  page.on('requestfinished', (request) => requests.push(request.sizes()));
  await page.goto(path, { waitUntil: 'networkidle' });
  const sizes = await Promise.all(requests);
  await page.context().close();
  return {
    KB: sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0) / 1000,
    requests: sizes.length,
  };
}

export async function page() {
  const browser = await startBrowser();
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
