import { rigCards } from '../../support/actors/seeds.ts';
import { DEAL, DEAL_COURT, dealerGame, START, TAKE } from '../../support/actors/twenty-one.ts';

export const scenes = {
  async "the student's dealt cards, after a tie has shown an earlier hand"(stage) {
    const { server, cards, watch, look, attempt } = stage;
    const { teacher, student, dealer, id, take, stand } = await dealerGame(server, { turnSeconds: 60 });
    const viewers = { teacher, dealer, admin: server.admin, bystander: await server.person('STUDENT') };
    watch(viewers, [id]);
    for (const player of [student, teacher]) await take(player, 10);
    for (const player of [student, teacher]) await stand(player);
    await look();

    await take(student, cards[0]);
    await take(teacher, 8);
    const { version } = await student.get(TAKE, { id });
    await look();
    for (const viewer of Object.values(viewers)) {
      await attempt(viewer, 'twentyOneStand', { gameId: id });
      await attempt(viewer, 'twentyOneDealCard', { gameId: id, points: 11, version: version - 1 });
    }
    await attempt(dealer, 'twentyOneDealCard', { gameId: id, points: cards[1], version });
    await attempt(teacher, 'twentyOneStand', { gameId: id });
    await look();
  },

  async 'the pictures on dealt cards'({ server, world, watch, look, attempt }) {
    const { teacher, student, dealer, id, stand } = await dealerGame(server);
    watch({ teacher, dealer, admin: server.admin }, [id]);
    for (const court of [
      ['JACK', null],
      ['KING', 'QUEEN'],
    ][world]) {
      const { version, seats } = await student.get(TAKE, { id });
      await attempt(dealer, 'twentyOneDealCard', { gameId: id, points: 10, court, version });
      if (!seats[1].standing) await stand(teacher);
    }
    await look();
  },

  async "the teacher's random cards"({ server, cards, watch, look, attempt }) {
    const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
    rigCards(8, cards[0], 8, cards[1]);
    const { id } = await teacher.get(START, { input: { studentId: student.id } });
    watch({ student, admin: server.admin }, [id]);
    for (let card = 0; card < 2; card++) {
      await attempt(student, 'twentyOneTakeCard', { gameId: id });
      await teacher.get(TAKE, { id });
    }
    await look();
  },
};

/** The shortest scene with a secret, for the tests that take barriers away. */
export async function oneCard({ server, world, cards, watch, look }) {
  const { teacher, student, dealer, id } = await dealerGame(server);
  watch({ teacher }, [id]);
  const { version } = await student.get(TAKE, { id });
  await (world === 0
    ? dealer.get(DEAL, { id, points: cards[0], version })
    : dealer.get(DEAL_COURT, { id, court: 'KING', version }));
  await look();
}
