import { expect, test } from 'vitest';
import { faultOfCard, PACK as SERVERS_PACK } from '../../api/games/twenty-one/cards.ts';
import { afterKey, rankTyped } from '../../app/lib/games/twenty-one/dealing/typing.ts';
import { courtOf, PACK, pointsOf, rankOf } from '../../app/lib/games/twenty-one/pack.ts';

/** A space is a pause. */
const chosenBy = (keys) =>
  rankTyped(
    keys
      .split(' ')
      .flatMap((run) => [...run].map((key, index) => [key, index === 0 ? 5000 : 100]))
      .reduce((typed, [key, gap]) => afterKey(typed, key, gap), ''),
  );

test.for(
  Object.entries({
    6: '6',
    10: '10',
    11: 'A',
    '1 1': 'A',
    0: '10',
    K: 'K',
    '16K': 'K',
    '6 7': '7',
    '16 9': '9',
  }),
)('typing %s chooses %s', ([keys, rank]) => expect(chosenBy(keys)).toBe(rank));

test.for(['1', '5', '16', '1 6', '19', '26', '60', '66', '100', '111', '116', '1116', '6 5'])(
  'typing %s chooses nothing',
  (keys) => expect(chosenBy(keys)).toBeUndefined(),
);

test("the pad's cards are the pack that the server reckons with, and each is drawn as it was entered", () => {
  expect(PACK.map(pointsOf)).toEqual(SERVERS_PACK.flatMap(({ face, weight }) => Array(weight).fill(face)));
  for (const rank of PACK) {
    expect(faultOfCard({ points: pointsOf(rank), court: courtOf(rank) })).toBeNull();
    expect(rankOf(pointsOf(rank), courtOf(rank))).toBe(rank);
  }
});
