import { ISSUE_PASS, JOIN, OPEN, START_ROUND } from '../../support/actors/lessons.ts';
import { EVERYONE, MANAGERS, SIGNED_IN } from './table.ts';

/** The teacher's lesson, which the student and one guest have joined. */
export async function openLesson({ server, teacher, student }) {
  const { id, code } = await teacher.get(OPEN, { input: { title: 'Chance', allowGuests: true } });
  await student.get(JOIN, { code });
  const { user } = await server.client().get(JOIN, { code, name: 'Guest' });
  return { id, lessonId: id, code, userId: user.id };
}

export async function runningRound(cast) {
  const { lessonId } = await openLesson(cast);
  const round = await cast.teacher.get(START_ROUND, {
    input: { lessonId, format: 'TWENTY_ONE_AGAINST_TEACHER' },
  });
  return { lessonId, roundId: round.id };
}

async function rehearsal(cast) {
  const { lessonId } = await openLesson(cast);
  await cast.teacher.get(`mutation { lessonRehearse(lessonId: "${lessonId}", count: 1) { id } }`);
  return { lessonId };
}

/** For whoever runs the lesson. Its student is told no, and to everyone else it does not exist. */
export const forItsTeacher = (setUp, more = {}) => ({
  allowed: MANAGERS,
  student: 'FORBIDDEN',
  others: 'NOT_FOUND',
  args: async (cast) => ({ ...(await setUp(cast)), ...more }),
});

const INSIDE = ['student', ...MANAGERS];

export const rows = {
  'Query.lesson': { allowed: INSIDE, others: null, args: openLesson },
  'Subscription.lesson': { allowed: INSIDE, others: 'NOT_FOUND', args: openLesson },
  'Subscription.myPlace': { allowed: ['student'], others: 'NOT_FOUND', args: openLesson },
  'Subscription.myAdmission': { allowed: ['student'], others: 'NOT_FOUND', args: openLesson },
  'Query.lessons': { allowed: SIGNED_IN },
  'Query.currentLesson': { allowed: ['student', 'teacher'], others: null, args: openLesson },
  'Query.machineAddresses': { allowed: MANAGERS },
  'Query.lessonDoor': { allowed: EVERYONE, args: openLesson },

  'Mutation.lessonTestPhone': { allowed: EVERYONE, args: openLesson },
  'Mutation.lessonJoin': { allowed: ['student', 'teacher'], args: openLesson },
  'Mutation.lessonReturn': {
    allowed: EVERYONE,
    args: async (cast) => ({ pass: await cast.teacher.get(ISSUE_PASS, await openLesson(cast)) }),
  },
  'Mutation.lessonOpen': { allowed: ['teacher'], args: () => ({ input: { title: 'Chance' } }) },
  'Mutation.lessonUpdate': forItsTeacher(openLesson, { input: { locked: true } }),
  'Mutation.lessonClose': forItsTeacher(openLesson),
  'Mutation.lessonRehearse': forItsTeacher(openLesson, { count: 1 }),
  'Mutation.lessonEndRehearsal': forItsTeacher(rehearsal),
  'Mutation.lessonTryAsStudent': forItsTeacher(rehearsal),
  'Mutation.lessonTakeSeatBack': { allowed: INSIDE, others: 'NOT_FOUND', args: openLesson },

  'Mutation.participantRename': forItsTeacher(openLesson, { name: 'Ann' }),
  'Mutation.participantRemove': forItsTeacher(openLesson),
  'Mutation.participantReadmit': forItsTeacher(openLesson),
  'Mutation.participantLink': forItsTeacher(openLesson),
  'Mutation.participantSetStandIn': forItsTeacher(openLesson, { on: true }),
  'Mutation.participantIssuePass': forItsTeacher(openLesson),

  'Mutation.roundStart': forItsTeacher(async (cast) => ({
    input: { lessonId: (await openLesson(cast)).id, format: 'GREED_TABLES' },
  })),
  'Mutation.roundPause': forItsTeacher(runningRound),
  'Mutation.roundResume': forItsTeacher(runningRound),
  'Mutation.roundEnd': forItsTeacher(runningRound),
  'Mutation.roundReleaseDealers': forItsTeacher(runningRound),
  'Mutation.roundSetTeacherBot': forItsTeacher(runningRound, { on: true }),
};
