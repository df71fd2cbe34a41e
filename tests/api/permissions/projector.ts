import { forItsTeacher, runningRound } from './lessons.ts';

export const rows = {
  'Mutation.roundAddTime': forItsTeacher(runningRound, { seconds: 60 }),
};
