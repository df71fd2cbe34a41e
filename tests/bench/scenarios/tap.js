import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBrowser } from '../browser.js';
import { AS_INSTALLED, startFacedown } from '../facedown.js';
import { inParallel, medians, quantile } from '../statistics.js';

const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }';
const STATE = 'query ($id: ID!) { game(id: $id) { version turn { id } } }';
const ROUND_TRIP_MS = 100;
const TAPS = 60;
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** A relay that holds everything back in both directions. Chromium's own throttling spares sockets. */
async function slowNetwork(port) {
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (bytes) => setTimeout(() => to.write(bytes), ROUND_TRIP_MS / 2));
      from.on('close', () => setTimeout(() => to.destroy(), ROUND_TRIP_MS));
      from.on('error', () => {});
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return relay;
}

/** In the page: the time of the last tap, and when each version of the table was painted. */
function noteTimes() {
  const now = () => performance.timeOrigin + performance.now();
  window.painted = {};
  addEventListener(
    'pointerup',
    ({ timeStamp }) => (window.tapped = performance.timeOrigin + timeStamp),
    true,
  );
  new MutationObserver(() => {
    const version = document.querySelector('[data-version]')?.dataset.version;
    requestAnimationFrame(() => setTimeout(() => (window.painted[version] ??= now())));
  }).observe(document, { subtree: true, attributeFilter: ['data-version'] });
}

const spread = (times) => ({ 'p50 ms': quantile(times, 0.5), 'p95 ms': quantile(times, 0.95) });

async function oneRun() {
  const [server, browser] = [await startFacedown('', AS_INSTALLED), await startBrowser()];
  const network = await slowNetwork(server.port());
  try {
    const people = [...(await server.people(1, 'Students')), ...(await server.people(1, 'Teachers'))];
    const pages = await Promise.all(
      people.map(({ token }) => browser.open(network.address().port, token, PHONE)),
    );
    for (const page of pages) {
      await page.addInitScript(noteTimes);
      await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    }

    const [times, endings] = [[], []];
    while (times.length < TAPS) {
      const { id } = await server.post(START, { id: people[0].id }, people[1].token);
      await Promise.all(pages.map((page) => page.goto(`/game/${id}`, { waitUntil: 'networkidle' })));
      for (let game; (game = await server.post(STATE, { id }, people[0].token)).turn;) {
        const [mover, opponent] = game.turn.id === people[0].id ? pages : pages.toReversed();
        // Long enough for the last card to have landed, as it has when a person decides.
        await sleep(700);
        await mover.locator('button:not([aria-disabled])', { hasText: 'Take a card' }).tap();
        await sleep(700);
        const painted = await opponent.waitForFunction(
          (version) => window.painted[version],
          game.version + 1,
        );
        times.push((await painted.jsonValue()) - (await mover.evaluate(() => window.tapped)));
      }
      endings.push(times.at(-1));
    }
    return { all: spread(times), endings: spread(endings) };
  } finally {
    await browser.close();
    network.close();
    await server.remove();
  }
}

export async function tap({ runs }) {
  const results = await inParallel(runs, 1, oneRun);
  return {
    "a tap, to the opponent's screen": medians(results.map(({ all }) => all)),
    'of those, the taps that end a game': medians(results.map(({ endings }) => endings)),
  };
}
