import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageRoot } from '../../../api/platform/host/paths.ts';
import { call, newCourse } from '../../support/actors/courses.ts';
import { DAY_MS, setHomework } from '../../support/actors/homework.ts';
import { JOIN, OPEN } from '../../support/actors/lessons.ts';
import { choice, debrief, newPlan, note, prediction, round } from '../../support/actors/plans.ts';
import { ANSWER, askOf, REVEAL } from '../../support/actors/questions.ts';
import { CLOSE, newTournament, takeUpTo } from '../../support/actors/tournaments.ts';
import { startProcess } from '../../support/machine/process.ts';
import { backUp } from '../backups.ts';
import { playOn } from '../lessons.ts';

export const COURSE_FIXTURES = join(packageRoot, 'tests', 'compatibility', 'course', 'fixtures');

/** Stored beside its answer, so that a later release is asked just what this one was. */
const QUESTION = `query ($courseId: ID!, $lessonId: ID!, $planId: ID!, $assignmentId: ID!, $tournamentId: ID!) {
  course(id: $courseId) { title students { nodes { name } } }
  plan(id: $planId) { title steps { kind notes settings } }
  lesson(id: $lessonId) { planRun { cue position stepCount } questions { text revealed counts } }
  assignment(id: $assignmentId) { title status dueAt setup { rules } work { nodes { mark overridden games { number state } } } }
  tournament(id: $tournamentId) { status standings { nodes { name place score strategy { chance when { fact min max } } } } } }`;

async function teach(server) {
  const teacher = await server.admin();
  const course = await newCourse(server, teacher);
  const courseId = course.id;
  const students = [await server.person('STUDENT', 'ann'), await server.person('STUDENT', 'ben')];
  const [ann, ben] = students;
  await call(teacher, 'Mutation.courseEnrol', { courseId, userIds: [ann.id, ben.id] });

  const lesson = await teacher.get(OPEN, { input: { title: 'Week 1', courseId } });
  for (const student of students) await student.get(JOIN, { code: lesson.code });
  const question = await askOf({ teacher, id: lesson.id });
  for (const [value, student] of students.entries()) await student.get(ANSWER, { id: question.id, value });
  await teacher.get(REVEAL, { id: question.id });
  const steps = [note('Welcome', 'For the teacher'), choice(), prediction, round(), debrief()];
  const plan = await newPlan(teacher, steps, { courseId });
  await call(teacher, 'Mutation.planStart', { lessonId: lesson.id, planId: plan.id });

  const terms = { games: 1, game: { twentyOne: { limit: 18 } }, dueAt: new Date(Date.now() + DAY_MS) };
  const homework = await setHomework({ clock: Date }, course, terms);
  await homework.play(ann);
  while ((await homework.workOf(ann)).gamesLeft > 0) await playOn([ann]);
  await call(
    teacher,
    'Mutation.assignmentOverride',
    { assignmentId: homework.id, studentId: ben.id, mark: 40 },
    '{ mark }',
  );
  // Once it is past due, it reads the same on any later day.
  await homework.update({ dueAt: new Date(Date.now() + 3000) });
  await sleep(3500);

  const tournament = await newTournament(teacher, { courseId });
  for (const [index, student] of students.entries())
    await tournament.enter(student, takeUpTo(12 + 3 * index));
  await teacher.get(CLOSE, { tournamentId: tournament.id });
  while ((await tournament.read('status')).status !== 'SCORED') await sleep(100);
  return {
    courseId,
    lessonId: lesson.id,
    planId: plan.id,
    assignmentId: homework.id,
    tournamentId: tournament.id,
  };
}

/** Keeps a backup of a course with a running plan, an answered question, marked homework and a scored tournament. */
export async function makeCourseFixtures(directory: string, dataDir: string): Promise<void> {
  mkdirSync(directory, { recursive: true });
  const database = { dataDir, databaseUrl: null };
  const server = await startProcess(database);
  try {
    const ids = await teach(server);
    const answer = await (await server.admin()).ask(QUESTION, ids);
    writeFileSync(
      join(directory, 'expected.json'),
      `${JSON.stringify({ question: QUESTION, ids, answer }, null, 2)}\n`,
    );
  } finally {
    await server.stop();
  }
  await backUp(join(directory, 'course.backup'), database);
}
