// Each export sets up a feature's Workload on the first server.
export { homework } from './homework.ts';
export { lessonRounds } from './lessons.ts';
export { questions } from './questions.ts';
export { tournaments } from './tournaments.ts';
