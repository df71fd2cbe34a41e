import { newTournament, takeUpTo } from '../../support/actors/tournaments.ts';
import { forItsTeacher, openLesson } from './lessons.ts';
import { MANAGERS, SIGNED_IN } from './table.ts';

async function open(cast) {
  const { lessonId } = await openLesson(cast);
  const tournament = await newTournament(cast.teacher, { lessonId });
  return { tournament, id: tournament.id, tournamentId: tournament.id };
}

const ids = async (cast) => {
  const { id } = await open(cast);
  return { id, tournamentId: id };
};

let made;

/** One serves every caller: exporting changes nothing, and running it again is the same for all. */
async function scored(cast) {
  made ??= open(cast).then(async ({ tournament }) => (await tournament.close(), tournament.id));
  return { tournamentId: await made };
}

const INSIDE = ['student', ...MANAGERS];

export const rows = {
  'Query.tournament': { allowed: INSIDE, others: null, args: ids },
  'Subscription.tournament': { allowed: INSIDE, others: 'NOT_FOUND', args: ids },
  'Query.tournaments': { allowed: SIGNED_IN },
  'Query.tournamentExport': forItsTeacher(scored),
  'Mutation.tournamentOpen': forItsTeacher(async (cast) => ({
    input: { lessonId: (await openLesson(cast)).id, title: 'Cup', game: { twentyOne: {} } },
  })),
  'Mutation.tournamentEnter': {
    allowed: ['student'],
    teacher: 'FORBIDDEN',
    admin: 'FORBIDDEN',
    others: 'NOT_FOUND',
    args: async (cast) => ({ ...(await ids(cast)), strategy: takeUpTo(14) }),
  },
  'Mutation.tournamentClose': forItsTeacher(ids),
  'Mutation.tournamentRunAgain': forItsTeacher(scored),
  'Mutation.tournamentDelete': forItsTeacher(ids),
};
