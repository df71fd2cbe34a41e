import { LEAVE, START, TAKE } from '../../support/actors/twenty-one.ts';
import { MEMBERS, SIGNED_IN } from './table.ts';

/** The teacher against the student, with a dealer's cards, so that the dealer and the admin may see it too. */
export async function runningGame({ teacher, student }) {
  const { id } = await teacher.get(START, { input: { studentId: student.id, cardSource: 'DEALER' } });
  return { id, gameId: id };
}

export async function endedGame(cast) {
  const game = await runningGame(cast);
  await cast.student.get(LEAVE, game);
  return game;
}

/** For an operation on such a game: it is hidden from the guest and from the person with no role. */
export const onGame = (allowed, args, outcomes = {}) => ({
  allowed,
  args,
  guest: 'NOT_FOUND',
  noRole: 'NOT_FOUND',
  ...outcomes,
});

async function greedGame({ teacher, student }) {
  const start = 'mutation ($ids: [ID!]!) { greedStart(input: { playerIds: $ids }) { id } }';
  return { gameId: (await teacher.get(start, { ids: [student.id] })).id };
}

const WATCHERS = ['student', 'teacher', 'dealer', 'admin'];

export const rows = {
  'Query.game': { allowed: WATCHERS, others: null, args: runningGame },
  'Subscription.game': onGame(WATCHERS, runningGame),
  'Query.games': { allowed: SIGNED_IN },
  'Query.gameKinds': { allowed: SIGNED_IN },
  'Query.processDiagram': { allowed: SIGNED_IN, args: () => ({ game: { twentyOne: {} } }) },
  'Query.greedScoring': { allowed: SIGNED_IN },
  'Subscription.runningGames': { allowed: SIGNED_IN },
  'Query.myTasks': { allowed: SIGNED_IN },
  'Subscription.myTasks': { allowed: SIGNED_IN },

  'Mutation.gameLeave': onGame(['student', 'teacher'], runningGame),
  'Mutation.gameAccept': onGame(['student', 'teacher'], runningGame),
  // They pass every check of who they are, and then the student has no invitation to take back.
  'Mutation.gameUninvite': onGame(
    [],
    async (cast) => ({ ...(await runningGame(cast)), playerId: cast.student.id }),
    {
      teacher: 'ILLEGAL_MOVE',
      admin: 'ILLEGAL_MOVE',
    },
  ),
  'Mutation.gameCallOff': onGame(['teacher', 'admin'], runningGame),
  'Mutation.gameAcknowledge': onGame(['student', 'teacher'], endedGame),
  'Mutation.gameAcknowledgeAll': { allowed: SIGNED_IN },
  'Mutation.gameRematch': onGame(['teacher'], endedGame),

  'Mutation.twentyOneStart': {
    allowed: ['teacher'],
    args: ({ student }) => ({ input: { studentId: student.id } }),
  },
  'Mutation.twentyOneTakeCard': onGame(['student'], runningGame, { teacher: 'NOT_YOUR_TURN' }),
  'Mutation.twentyOneStand': onGame(['student'], runningGame, { teacher: 'NOT_YOUR_TURN' }),
  'Mutation.twentyOneDealCard': onGame(['dealer'], async (cast) => {
    const { id, version } = await cast.student.get(TAKE, await runningGame(cast));
    return { gameId: id, version, points: 10 };
  }),

  'Mutation.greedStart': {
    allowed: ['student', 'teacher'],
    args: ({ student }) => ({ input: { playerIds: [student.id] } }),
  },
  'Mutation.greedStartOnDevice': { allowed: MEMBERS, args: () => ({ input: { names: ['Ann', 'Bo'] } }) },
  'Mutation.greedThrow': onGame(['student'], greedGame, { dealer: 'NOT_FOUND' }),
  // The student passes every check of who they are, and then has nothing to bank.
  'Mutation.greedBank': onGame([], greedGame, { dealer: 'NOT_FOUND', student: 'ILLEGAL_MOVE' }),
};
