import { newLesson } from '../../support/actors/lessons.ts';
import { DEAL, STAND, TAKE } from '../../support/actors/twenty-one.ts';

export const scenes = {
  async "a guest's cards in a second round, from the first's debrief or the exports"({
    server,
    cards,
    watch,
    look,
    mask,
  }) {
    const lesson = await newLesson(server);
    const [guest, dealer] = [await lesson.guest(), await server.person('DEALER')];
    const start = () => lesson.start('TWENTY_ONE_AGAINST_TEACHER', { cardSource: 'DEALER' });
    const take = async (player, { games }, points) => {
      const [{ id }] = games.nodes;
      const { version } = await player.get(TAKE, { id });
      await dealer.get(DEAL, { id, points, version });
    };
    mask(lesson.code);

    const first = await start();
    await take(guest, first, 9);
    const [{ id }] = first.games.nodes;
    await lesson.teacher.get(STAND, { id });
    // An ended game shows its seed, which is its own in each world.
    mask((await guest.get(STAND, { id })).fairness.seed);
    const second = await start();
    watch({ teacher: lesson.teacher }, [lesson.id, first.id, second.id]);
    await take(guest, second, cards[0]);
    await take(lesson.teacher, second, 8);
    await take(guest, second, cards[1]);
    await look();
  },
};
