import { forItsTeacher, openLesson } from './lessons.ts';
import { MANAGERS } from './table.ts';

async function wording(cast) {
  const { lessonId } = await openLesson(cast);
  return { lessonId, text: 'Luck or skill?', choices: ['Luck', 'Skill'] };
}

async function asked(cast) {
  const ask = 'mutation ($input: QuestionAskInput!) { questionAsk(input: $input) { id } }';
  return { questionId: (await cast.teacher.get(ask, { input: await wording(cast) })).id };
}

export const rows = {
  'Query.question': {
    allowed: ['student', ...MANAGERS],
    others: null,
    args: async (cast) => ({ id: (await asked(cast)).questionId }),
  },
  'Mutation.questionAsk': forItsTeacher(async (cast) => ({ input: await wording(cast) })),
  'Mutation.questionAnswer': {
    allowed: ['student'],
    others: 'NOT_FOUND',
    teacher: 'FORBIDDEN',
    admin: 'FORBIDDEN',
    args: async (cast) => ({ ...(await asked(cast)), value: 1 }),
  },
  'Mutation.questionReveal': forItsTeacher(asked),
  'Mutation.questionShow': forItsTeacher(asked, { shown: false }),
  'Mutation.questionWithdraw': forItsTeacher(asked),
};
