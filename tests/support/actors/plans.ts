import { call, refusalOf } from './courses.ts';

export const PLAN =
  '{ id version title summary courseId canEdit canDelete minutes steps { kind minutes notes settings } }';
const RUN = 'planRun { title cue position phase page aside subjectIds stepCount step { kind settings } }';

export const note = (heading, notes = '') => ({ kind: 'note', notes, settings: { heading } });
export const choice = (text = 'Which?') => ({
  kind: 'question',
  settings: { text, choices: ['This', 'That'] },
});
export const prediction = {
  kind: 'question',
  settings: { text: 'How often?', prediction: 'FIRST_SEAT_WINS' },
};
export const round = (settings = {}) => ({
  kind: 'round',
  settings: { game: 'TwentyOne', seating: 'PAIRS', ...settings },
});
export const debrief = (settings = {}) => ({ kind: 'debrief', settings });

export const newPlan = (teacher, steps = [note('Welcome')], more = {}) =>
  call(teacher, 'Mutation.planCreate', { plan: { title: 'Odds', steps }, ...more }, PLAN);

/** Gives the lesson that plan, or a new one of these steps, and returns its teacher's clicker. */
export async function runPlan(lesson, plan) {
  const planId = Array.isArray(plan) ? (await newPlan(lesson.teacher, plan)).id : plan.id;
  await call(lesson.teacher, 'Mutation.planStart', { lessonId: lesson.id, planId });
  const now = async () => (await lesson.read(RUN)).planRun;
  const argsOf = async (press, more) => ({ lessonId: lesson.id, cue: (await now()).cue, press, ...more });
  return {
    planId,
    now,
    argsOf,
    press: async (press = 'NEXT', more = {}) =>
      (await call(lesson.teacher, 'Mutation.planPress', await argsOf(press, more), `{ ${RUN} }`)).planRun,
    refusal: async (press, more = {}) =>
      refusalOf(lesson.teacher, 'Mutation.planPress', await argsOf(press, more)),
  };
}
