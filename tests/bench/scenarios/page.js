import { setTimeout as sleep } from 'node:timers/promises';
import { startBrowser } from '../browser.js';
import { startFacedown } from '../facedown.js';
import { openEmptyLesson } from '../lesson.js';

const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }';

/** All that crosses the wire, headers too, with an empty cache and gzip alone, as over plain http. */
async function kilobytes(browser, server, path, token, goOn) {
  const page = await browser.open(server.port(), token, { extraHTTPHeaders: { 'accept-encoding': 'gzip' } });
  const requests = [];
  page.on('requestfinished', (request) => requests.push(request.sizes()));
  await page.goto(path, { waitUntil: 'networkidle' });
  if (goOn) {
    await goOn(page);
    await page.getByTestId('table').waitFor();
    // For whatever the table fetches in its turn.
    await sleep(500);
  }
  const sizes = await Promise.all(requests);
  await page.context().close();
  return {
    KB: sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0) / 1000,
    requests: sizes.length,
  };
}

const joinAndWait = (lesson) => async (page) => {
  await page.getByRole('textbox').fill(lesson.code);
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  // The rules, which a phone shows until the round starts.
  await page.getByRole('listitem').first().waitFor();
  await lesson.startRound('TWENTY_ONE_AGAINST_TEACHER');
};

export async function page() {
  const browser = await startBrowser();
  const server = await startFacedown();
  try {
    const [student] = await server.people(1, 'Students');
    const measure = (...way) => kilobytes(browser, server, ...way);
    const start = () => server.admin.ask(START, { id: student.id });
    return {
      'joining a lesson': await measure('/join'),
      "a student's home": await measure('/play', student.token),
      'from home to the table': await measure('/play', student.token, start),
      'a game of Twenty-one': await measure(`/game/${(await start()).id}`, student.token),
      "from a lesson's code to the table": await measure(
        '/join',
        null,
        joinAndWait(await openEmptyLesson(server)),
      ),
    };
  } finally {
    await browser.close();
    await server.remove();
  }
}
