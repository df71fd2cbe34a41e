import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BEAT_MS, MISSED_BEATS, Presence, PRESENCE_CHANGED } from '../../api/lessons/monitor/presence.ts';
import { Bus } from '../../api/platform/bus.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (beats) => vi.advanceTimersByTimeAsync(beats * BEAT_MS);

/** Two processes, with Ann's socket on the far one, and a cable between them that can be pulled. */
async function twoProcesses() {
  const cable = { plugged: true };
  const buses = [new Bus(console), new Bus(console)];
  for (const [place, bus] of buses.entries()) {
    bus.relay = {
      encode: (topic, keys) => [topic, ...keys],
      send: async ([topic, ...keys]) => void (cable.plugged && buses[1 - place].emit(topic, keys)),
    };
  }
  const [near, far] = buses.map((bus) => new Presence(bus));
  far.enter('ann');
  await pass(1.5);
  const changed = vi.fn();
  buses[0].on(PRESENCE_CHANGED, changed);
  return { cable, near, changed };
}

test('someone on another process stays connected for as long as its heart beats', async () => {
  const { near, changed } = await twoProcesses();
  await pass(MISSED_BEATS * 3);
  expect(near.has('ann')).toBe(true);
  expect(changed).not.toHaveBeenCalled();
});

test('the people of a silent process are given up after its missed beats, and return when it does', async () => {
  const { cable, near, changed } = await twoProcesses();
  near.enter('bo');
  changed.mockClear();
  cable.plugged = false;
  await pass(MISSED_BEATS);
  expect(near.has('ann')).toBe(true);
  await pass(1);
  expect([near.has('ann'), near.has('bo')]).toEqual([false, true]);
  expect(changed).toHaveBeenCalled();

  cable.plugged = true;
  await pass(1);
  expect(near.has('ann')).toBe(true);
});
