import { createHash, createHmac } from 'node:crypto';

/** Draw number n, among k values, worked out from the published rule and with none of the server's code. */
export const drawOf = (seed, n, k = 6) =>
  createHmac('sha256', Buffer.from(seed, 'hex'))
    .update(String(n))
    .digest()
    .find((byte) => byte < 256 - (256 % k)) % k;

/** Seeds for the next games to start. They count where draws.ts is mocked with `riggedDraws`. */
const nextSeeds = [];

export const riggedDraws = (draws) => ({ ...draws, newSeed: () => nextSeeds.shift() ?? draws.newSeed() });

/** Searches for a real seed, so keep to six draws or fewer. */
function rig(draws) {
  for (let attempt = 0; ; attempt++) {
    const seed = createHash('sha256').update(String(attempt)).digest('hex');
    if (draws.every((draw, n) => drawOf(seed, n) === draw)) return void nextSeeds.push(seed);
  }
}

/** The next game to start draws these first. */
export const rigCards = (...cards) => rig(cards.map((points) => points - 6));
