import { expect, onTestFinished, test, vi } from 'vitest';
import { Scheduler } from '../../../api/platform/limits/scheduler.ts';
import { Share } from '../../../api/platform/limits/share.ts';
import { SHARES } from '../../../api/platform/limits/limits.ts';
import { GRADING_DELAY_MS } from '../../../api/review/grader.ts';
import { LEAVE, ON_DEVICE, THROW } from '../../support/actors/greed.ts';
import { rawSocket } from '../../support/clients/raw-socket.ts';
import { useServer } from '../../support/server.ts';

const server = useServer({ env: { FACEDOWN_RATE_LIMITS: 'on' } });
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** A scheduler whose time passes only when told to. */
function stillScheduler() {
  let now = 1000;
  const time = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => time.mockRestore());
  const scheduler = new Scheduler();
  return { scheduler, share: new Share(scheduler, SHARES.person), pass: (ms) => (now += ms) };
}

test('the server is behind during a long turn of the event loop, and for a moment after it', async () => {
  const { scheduler, share, pass } = stillScheduler();
  share.run(() => pass(1));
  expect(scheduler.isBehind).toBe(false);
  pass(50);
  expect(scheduler.isBehind).toBe(true);
  await nextTurn();
  expect(scheduler.isBehind).toBe(true);
  pass(50);
  expect(scheduler.isBehind).toBe(false);
});

test('reading waits only while the server is behind, and then keeps no move waiting', async () => {
  const { scheduler, share, pass } = stillScheduler();
  expect(share.letMovesPass()).toBeUndefined();
  new Share(scheduler, SHARES.person).run(() => pass(50));
  const reading = share.letMovesPass();
  expect(reading).toBeInstanceOf(Promise);
  expect(share.enter()).toBeUndefined();
  await reading;
});

test('upkeep waits for the server to catch up, but not for ever', async () => {
  const { scheduler, pass } = stillScheduler();
  const looks = vi.spyOn(scheduler, 'isBehind', 'get').mockReturnValue(true);
  const done = vi.fn();
  const waiting = scheduler.caughtUp().then(done);
  await expect.poll(() => looks.mock.calls.length).toBeGreaterThan(2);
  expect(done).not.toHaveBeenCalled();
  pass(1000);
  await waiting;
});

test('a server that stays behind still answers queries, subscriptions and moves', async () => {
  const person = await server.person('STUDENT');
  const { id, version } = await person.get(ON_DEVICE, { names: ['Ann'] });
  const socket = await (await rawSocket(server)).signIn(person.token);
  const behind = vi.spyOn(server.services().limits.scheduler, 'isBehind', 'get').mockReturnValue(true);
  onTestFinished(() => behind.mockRestore());

  expect((await socket.ask('1', '{ me { id } }')).data.me.id).toBe(person.id);
  const first = await socket.ask('2', `subscription { game(id: "${id}") { version } }`);
  expect(first.data.game.version).toBe(version);
  expect(behind).toHaveBeenCalledTimes(2);
  await person.get(THROW, { id });
  await socket.received(({ payload }) => payload?.data.game?.version > version);
  expect(behind, 'neither a move nor its frame asks').toHaveBeenCalledTimes(2);
});

test('a throttled frame lets moves pass, and grading waits for the server to catch up', async () => {
  const person = await server.person('STUDENT');
  const { id } = await person.get(ON_DEVICE, { names: ['Ann'] });
  const socket = await (await rawSocket(server)).signIn(person.token);
  expect((await socket.ask('1', 'subscription { runningGames { id } }')).data.runningGames).toEqual([{ id }]);
  const givesWay = vi.spyOn(Share.prototype, 'letMovesPass');
  const waits = vi.spyOn(Scheduler.prototype, 'caughtUp');
  onTestFinished(() => [givesWay, waits].forEach((spy) => spy.mockRestore()));

  await person.get(LEAVE, { id });
  await server.clock.advance(GRADING_DELAY_MS);
  await expect.poll(() => givesWay.mock.calls.length).toBeGreaterThan(0);
  await expect.poll(() => waits.mock.calls.length).toBeGreaterThan(0);
});
