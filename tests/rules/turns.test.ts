import { expect, test } from 'vitest';
import { SHARES } from '../../api/platform/limits/limits.ts';
import { Scheduler } from '../../api/platform/limits/scheduler.ts';
import { Share } from '../../api/platform/limits/share.ts';

test("while anyone waits for the event loop, a newcomer's query joins the queue and a move passes it", async () => {
  const scheduler = new Scheduler();
  const newcomer = () => new Share(scheduler, SHARES.person);
  expect(newcomer().enter({ isUrgent: false })).toBeUndefined();

  const order = [];
  const begin = async (name, waiting) => (await waiting, order.push(name));
  await Promise.all([
    begin('waiting', newcomer().turn()),
    begin('query', newcomer().enter({ isUrgent: false })),
    begin('move', newcomer().enter({ isUrgent: true })),
  ]);
  expect(order).toEqual(['move', 'waiting', 'query']);
});
