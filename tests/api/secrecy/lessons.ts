import { newLesson } from '../../support/actors/lessons.ts';
import { DEAL, TAKE } from '../../support/actors/twenty-one.ts';

export const samples = {
  'Query.lessonDoor': [{ code: 'NO SUCH' }],
  'Query.courseInvitation': [{ code: 'NO SUCH' }],
};

export const scenes = {
  async "a guest's cards in a round, from its monitor or its leaderboard"({
    server,
    cards,
    watch,
    look,
    attempt,
    mask,
  }) {
    const lesson = await newLesson(server);
    const [guest, dealer] = [await lesson.guest(), await server.person('DEALER')];
    const round = await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { cardSource: 'DEALER' });
    const [{ id }] = round.games.nodes;
    mask(lesson.code);
    watch({ teacher: lesson.teacher, admin: server.admin }, [id, lesson.id]);
    const take = async (player, points) => {
      const { version } = await player.get(TAKE, { id });
      await dealer.get(DEAL, { id, points, version });
    };

    await take(guest, cards[0]);
    await take(lesson.teacher, 8);
    await take(guest, cards[1]);
    await attempt(lesson.teacher, 'participantSetStandIn', {
      lessonId: lesson.id,
      userId: guest.id,
      on: true,
    });
    await attempt(lesson.teacher, 'roundPause', { roundId: round.id });
    await look();
  },
};
