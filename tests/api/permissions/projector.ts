import { forItsTeacher, runningRound } from './lessons.ts';

export const rows = {
  'Subscription.broadcast': forItsTeacher(runningRound),
  'Mutation.roundAddTime': forItsTeacher(runningRound, { seconds: 60 }),
};
