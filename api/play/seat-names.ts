import type { Bus } from '../platform/bus.ts';
import { searchKey } from '../platform/text.ts';
import type { Forget } from '../roster/people/removals.ts';

/** Keys are the ids of games whose typed seat names have changed. */
export const SEATS_RENAMED = 'seats-renamed';

/** Numbers the seats that an erased person typed names for, and any seat for which someone typed their full name. */
export const forgetSeatNames =
  (bus: Bus): Forget =>
  async (tx, people) => {
    const names = new Set(people.map(({ name }) => searchKey(name)));
    const going = (await tx.tombstone.findMany({ where: { swept: false } })).map(({ id }) => id);
    const games = await tx.game.findMany({
      where: { seatNames: { isEmpty: false }, OR: [{ courseId: null }, { courseId: { notIn: going } }] },
      select: {
        id: true,
        seatNames: true,
        players: { where: { userId: { in: people.map(({ id }) => id) } } },
      },
    });
    const renamed: string[] = [];
    for (const { id, seatNames, players } of games) {
      const isTheirs = (name: string) => name !== '' && (players.length > 0 || names.has(searchKey(name)));
      if (!seatNames.some(isTheirs)) continue;
      const numbered = seatNames.map((name, seat) => (isTheirs(name) ? `#${seat + 1}` : name));
      await tx.game.update({ where: { id }, data: { seatNames: numbered }, select: { id: true } });
      renamed.push(id);
    }
    return () => bus.publish(SEATS_RENAMED, renamed);
  };
