import { createSubscriber } from 'svelte/reactivity';

let offset = 0;

/** Takes the server's time from an answer, assuming that it was read halfway through the round trip. */
export function setServerTime(serverTime: string, askedAt: number): void {
  offset = Date.parse(serverTime) - (askedAt + Date.now()) / 2;
}

const tick = createSubscriber((update) => {
  const timer = setInterval(update, 250);
  return () => clearInterval(timer);
});

/** The server's time in milliseconds, whatever this device's clock says. Svelte sees it tick. */
export function serverNow(): number {
  tick();
  return Date.now() + offset;
}

export const secondsSince = (time: string): number =>
  Math.max(0, Math.floor((serverNow() - Date.parse(time)) / 1000));
