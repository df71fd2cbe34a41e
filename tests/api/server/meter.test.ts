import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SHARES } from '../../../api/platform/limits/limits.ts';
import { Scheduler } from '../../../api/platform/limits/scheduler.ts';
import { Share } from '../../../api/platform/limits/share.ts';
import { Meter } from '../../../api/server/limits/meter.ts';

const RULE = { ...SHARES.person, rests: false };

test.for([
  ['slow', true],
  ['quick', false],
])('calls stay bounded when their field turns %s while they wait in line', async ([, endsSlow]) => {
  const share = new Share(new Scheduler(), RULE);
  const meter = new Meter({ share, allowances: {}, maxAnswerBytes: Infinity });
  const underWay = [];
  let isSlow = !endsSlow;
  const field = {
    resolve: () => new Promise((resolve) => underWay.push(resolve)),
    load: 'ordinary',
    isLeaf: true,
    hasWaited: true,
    // Told, since the meter would take it from a real clock.
    get wasSlow() {
      return isSlow;
    },
    set wasSlow(_measured) {},
  };
  const answers = Promise.all(
    Array.from({ length: 50 }, () => meter.resolve(field, null, {}, {}, { path: { prev: {} } })),
  );
  await nextTurn();
  isSlow = endsSlow;

  for (let ended = 0; ended < 50; ended++) {
    do await nextTurn();
    while (underWay.length === 0);
    expect(underWay.length).toBeLessThanOrEqual(RULE.calls + RULE.heavyCalls);
    underWay.shift()('done');
  }
  expect(await answers).toEqual(Array(50).fill('done'));
});
