import { BOT_PAUSE_MS } from '../../../api/bots/bots.ts';
import { act, PRACTISE } from '../../support/actors/practice.ts';
import { rigCards } from '../../support/actors/seeds.ts';
import { dealerGame } from '../../support/actors/twenty-one.ts';

export const samples = {
  'Query.twentyOneOdds': [{ moves: ['TAKE_CARD', 'TAKE_CARD'], score: 8 }],
  // The shortest chart.
  'Query.twentyOneStrategy': [{ rules: { limit: 11 } }],
  'Query.greedOdds': [{ total: 0, opponentTotal: 0, turnPoints: 300, diceLeft: 3 }],
  'Query.greedStrategy': [{ total: 2900 }],
  'Query.solution': [{ game: { twentyOne: {} } }],
  'Subscription.solution': [{ game: { twentyOne: {} } }],
};

export const scenes = {
  async "the student's cards from the coach, whoever is to move"({ server, cards, watch, look }) {
    const { teacher, student, dealer, id, take } = await dealerGame(server, { coach: true });
    watch({ teacher, dealer, admin: server.admin }, [id, student.id]);
    await take(student, cards[0]);
    await take(teacher, 8);
    await look();
    await take(student, cards[1]);
    await look();
  },

  async "a bot's cards, from the coach or from when it moves"({ server, cards, watch, look }) {
    const student = await server.person('STUDENT');
    rigCards(7, cards[0], 7, cards[1]);
    const { id } = await student.get(PRACTISE, {
      input: { kind: 'TwentyOne', bots: ['PERFECT'], coach: true },
    });
    watch({ student }, [id]);
    for (let card = 0; card < 2; card++) {
      await act(student, id, 'TAKE_CARD');
      await server.clock.advance(BOT_PAUSE_MS * 2);
    }
    await look();
  },
};
