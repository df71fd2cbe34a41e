import { afterAll, beforeAll, expect, test } from 'vitest';
import { call } from '../support/actors/courses.ts';
import { OPEN } from '../support/actors/lessons.ts';
import { freshDatabase } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';

let database, near, far;

beforeAll(async () => {
  database = await freshDatabase();
  [near, far] = await Promise.all([startProcess(database), startProcess(database)]);
});
afterAll(async () => {
  await Promise.all([near.stop(), far.stop()]);
  await database.remove();
});

test('two processes make one first course, and what one takes from an assistant ends on the other', async () => {
  const owner = await near.person('TEACHER');
  const assistant = far.as(await near.person('TEACHER'));
  const userId = (await assistant.get('{ me { id } }')).id;
  const [course, again] = await Promise.all(
    [owner, far.as(owner)].map((tab) => call(tab, 'Mutation.courseEnsure', { title: 'Mine' })),
  );
  expect(again).toEqual(course);

  await call(owner, 'Mutation.courseAddAssistant', { courseId: course.id, userId });
  const { id } = await owner.get(OPEN, { input: { title: 'Split', courseId: course.id } });
  const screen = assistant.subscribe('subscription ($id: ID!) { lesson(id: $id) { canRun } }', { id });
  await screen.until(({ canRun }) => canRun);
  await call(owner, 'Mutation.courseRemoveStaff', { courseId: course.id, userId });
  expect(await call(assistant, 'Query.course', course)).toBeNull();
  await expect.poll(() => screen.ended).toBe(true);
  await assistant.disconnect();
});
