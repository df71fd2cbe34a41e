import { call } from '../../support/actors/courses.ts';
import { newPlan, note } from '../../support/actors/plans.ts';
import { forItsTeacher, openLesson, runningRound } from './lessons.ts';
import { MANAGERS } from './table.ts';

const plan = { title: 'Odds', steps: [note('Welcome')] };
const planId = 'bluffing-en';

const saved = async ({ teacher }) => ({ id: (await newPlan(teacher)).id });

async function planned(cast) {
  const { lessonId } = await openLesson(cast);
  const { planRun } = await call(
    cast.teacher,
    'Mutation.planStart',
    { lessonId, planId },
    '{ planRun { cue } }',
  );
  return { lessonId, cue: planRun.cue };
}

async function file({ teacher }) {
  const found = await call(teacher, 'Query.plan', { id: planId }, '{ file }');
  return { contentBase64: Buffer.from(found.file).toString('base64') };
}

export const rows = {
  'Query.plan': { allowed: MANAGERS, args: saved },
  'Query.plans': { allowed: MANAGERS },
  'Query.shippedPlans': { allowed: MANAGERS },
  'Mutation.planCreate': { allowed: MANAGERS, args: () => ({ plan }) },
  'Mutation.planUpdate': {
    allowed: MANAGERS,
    args: async (cast) => ({ ...(await saved(cast)), version: 1, plan }),
  },
  'Mutation.planDelete': { allowed: MANAGERS, args: saved },
  'Mutation.planCopy': { allowed: MANAGERS, args: saved },
  'Mutation.planImport': { allowed: MANAGERS, args: file },
  'Mutation.planFromLesson': { allowed: MANAGERS, args: runningRound },
  'Mutation.planStart': forItsTeacher(openLesson, { planId }),
  'Mutation.planPress': forItsTeacher(planned, { press: 'NEXT' }),
  'Mutation.planStop': forItsTeacher(planned),
};
