import { BOT_PAUSE_MS } from '../../../api/bots/bots.ts';
import { act } from '../../support/actors/practice.ts';
import { rigCards } from '../../support/actors/seeds.ts';

// The smallest map.
const game = { twentyOne: { limit: 11, lowestCard: 10 } };

export const samples = {
  'Query.strategyLanguage': [{ game }],
  'Query.strategyCheck': [{ game, strategy: [] }],
  'Query.strategyMatch': [{ game, first: [], second: [] }],
};

export const scenes = {
  async "a written strategy's card, from its author"({ server, cards, watch, look }) {
    const student = await server.person('STUDENT');
    rigCards(7, cards[0]);
    const { id } = await student.get(
      'mutation ($input: StrategyPlayInput!) { strategyPlay(input: $input) { id } }',
      {
        input: { game: { twentyOne: {} }, strategy: [{ when: [], chance: 1 }] },
      },
    );
    watch({ student }, [id]);
    await act(student, id, 'TAKE_CARD');
    await server.clock.advance(BOT_PAUSE_MS * 2);
    await look();
  },
};
