// Each export sets up a feature's Workload on the first server.
export { lessonRounds } from './lessons.ts';
export { questions } from './questions.ts';
