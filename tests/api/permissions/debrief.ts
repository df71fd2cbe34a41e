import { forItsTeacher, openLesson, runningRound } from './lessons.ts';
import { MANAGERS } from './table.ts';

async function endedRound(cast) {
  const { roundId } = await runningRound(cast);
  await cast.teacher.get('mutation ($roundId: ID!) { roundEnd(roundId: $roundId) { id } }', { roundId });
  return { roundId };
}

export const rows = {
  'Query.debrief': { allowed: MANAGERS, others: null, args: endedRound },
  'Query.myDebrief': { allowed: ['student'], others: null, args: endedRound },
  'Query.lessonExport': forItsTeacher(openLesson, { rows: 'STUDENTS' }),
};
