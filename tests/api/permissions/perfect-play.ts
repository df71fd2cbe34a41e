import { onGame, runningGame } from './games.ts';
import { SIGNED_IN } from './table.ts';

const forTeachers = (args = {}) => ({ allowed: ['teacher'], args: () => args });

export const rows = {
  'Query.twentyOneOdds': forTeachers({ moves: [], score: 0 }),
  'Query.twentyOneStrategy': forTeachers(),
  'Query.greedOdds': forTeachers({ total: 0, opponentTotal: 0, turnPoints: 300, diceLeft: 3 }),
  'Query.greedStrategy': forTeachers({ total: 0 }),
  'Query.solution': forTeachers({ game: { greed: {} } }),
  'Subscription.solution': forTeachers({ game: { greed: {} } }),
  'Query.playedSetups': { allowed: SIGNED_IN },

  'Mutation.practiceStart': {
    allowed: ['student', 'teacher'],
    args: () => ({ input: { kind: 'TwentyOne', bots: ['PERFECT'] } }),
  },
  'Mutation.gameHandOver': onGame(['teacher'], runningGame),
  'Mutation.gameTakeBack': onGame(['student', 'teacher'], runningGame),
  'Mutation.gameHandOverAll': forTeachers(),
  'Mutation.gameTakeBackAll': { allowed: SIGNED_IN },
};
