import { expect } from 'vitest';
import { TICK_MS } from '../../../api/lessons/monitor/broadcast/broadcaster.ts';
import { DWELL_MS } from '../../../api/lessons/monitor/broadcast/spotlight.ts';
import { withDraws } from '../../support/actors/dice.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { TAKE } from '../../support/actors/twenty-one.ts';

/** Every hand differs between the worlds, the viewer's own too, at two tables that vie to be featured. */
export async function onTheProjector({ server, cards, watch, look }) {
  const lesson = await newLesson(server);
  await lesson.guest();
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { coach: true });
  watch({ teacher: lesson.teacher }, [lesson.id], /broadcast/);
  const featured = async () =>
    (await look())[0].answer.data.broadcast.featured_Broadcast_0.number_TableOnShow_0;
  // The broadcast chooses when it is first read, and `watch` does not wait for that.
  expect(await featured()).toBe(1);

  // A latecomer's table, since those of a round's start are drawn by lot.
  const late = await lesson.guest();
  await lesson.settled();
  const { id } = (await lesson.round()).games[1];
  for (const [player, card] of [
    [late, cards[0]],
    [lesson.teacher, cards[0]],
    [late, cards[1]],
  ]) {
    await withDraws([card - 6], () => player.get(TAKE, { id }));
    expect(await featured()).toBe(1);
  }
  await server.clock.advance(DWELL_MS + TICK_MS);
  expect(await featured()).toBe(2);
}
