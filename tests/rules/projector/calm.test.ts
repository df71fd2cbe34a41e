import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DWELL_MS, LINGER_MS, Spotlight } from '../../../api/lessons/monitor/broadcast/spotlight.ts';
import { judgementSteps, stepsOf } from '../../../api/lessons/monitor/podium.ts';
import { betterHalf } from '../../../app/lib/debrief/labels.ts';

const FRAME_MS = 500;
const RUNS = { seed: 16, numRuns: 60 };

/** For each frame, what happens at each table: a new tension, or with null its game ends and the next begins. */
const frames = fc.array(
  fc.array(fc.option(fc.double({ min: 0, max: 1, noNaN: true })), { minLength: 9, maxLength: 9 }),
  {
    minLength: 60,
    maxLength: 60,
  },
);

test.for([1, 6])('however wildly games go, none of %i places flicks about or shows a table twice', (size) =>
  fc.assert(
    fc.property(frames, (all) => {
      const spotlight = new Spotlight(size);
      const played = Array(9).fill(0);
      const places = [];
      let changes = 0;
      for (const [frame, tensions] of all.entries()) {
        const now = frame * FRAME_MS;
        const running = tensions.map((tension, table) => ({
          gameId: `${table}:${(played[table] += Number(tension === null))}`,
          table,
          tension: tension ?? 0,
        }));
        const shown = spotlight.follow(running, now);
        expect(new Set(shown.map(({ table }) => table)).size).toBe(size);
        for (const [at, { gameId }] of shown.entries()) {
          const place = (places[at] ??= { gameId, since: now });
          if (!running.some((game) => game.gameId === place.gameId)) place.endedAt ??= now;
          if (gameId === place.gameId) continue;
          expect(now - place.since).toBeGreaterThanOrEqual(DWELL_MS);
          expect(now - (place.endedAt ?? -Infinity)).toBeGreaterThanOrEqual(LINGER_MS);
          places[at] = { gameId, since: now };
          changes++;
        }
      }
      expect(changes).toBeGreaterThan(0);
    }),
    RUNS,
  ),
);

test.for([
  [
    'ties use up ranks',
    [5, 5, 4, 3, 1],
    [
      [1, 2],
      [3, 1],
    ],
  ],
  [
    'the last is left out',
    [3, 2, 1],
    [
      [1, 1],
      [2, 1],
    ],
  ],
  ['unless all are level', [2, 2], [[1, 2]]],
  ['nothing is no honour', [0, 0], []],
  ['a crowd shares one step', [...Array(500).fill(1), 0], [[1, 500]]],
])('on a podium, %s', ([, scores, expected]) => {
  const steps = stepsOf(
    scores.map((count) => ({ name: null, count, outOf: 5 })),
    ({ count }) => count,
  );
  expect(steps.map(({ rank, sharedBy }) => [rank, sharedBy])).toEqual(expected);
  for (const { people, sharedBy } of steps) expect(people).toHaveLength(Math.min(12, sharedBy));
});

test.for([
  ['alone in having enough decisions, and mostly wrong', '2/5 0/4', []],
  ['alone in having enough, and behind the class', '3/5 3/3 4/4', []],
  ['alone in having enough, and ahead of it', '4/5 2/3 3/4', [0.8]],
  ['ahead of the last, but behind the class', '9/9 8/9 3/5 5/9', [1, 8 / 9]],
  ['level with everyone', '4/6 6/9', [2 / 3]],
])('judgement is honoured or not for someone %s', ([, records, expected]) => {
  const everyone = records.split(' ').map((record) => {
    const [count, outOf] = record.split('/').map(Number);
    return { name: null, count, outOf };
  });
  expect(judgementSteps(everyone).map(({ score }) => score)).toEqual(expected);
});

test.for([
  [
    [0, -1, -2, -3],
    [0, -1],
  ],
  [[0, -2, -2], [0]],
  [
    [-1, -1],
    [-1, -1],
  ],
])('of skills %j, a chart names %j', ([skills, named]) =>
  expect(betterHalf(skills.map((skill) => ({ skill }))).map(({ skill }) => skill)).toEqual(named),
);
