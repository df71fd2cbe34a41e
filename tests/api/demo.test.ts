import { expect, test } from 'vitest';
import { DEBRIEF, exported, MY_DEBRIEF } from '../support/actors/debrief.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ demo: true });

const signInAs = async (role) =>
  server.client((await server.client().get(`mutation { demoSignIn(role: ${role}) { token } }`)).token);

test('the demo has a finished lesson by the time anyone is signed in', async () => {
  const [teacher, student] = await Promise.all(['TEACHER', 'STUDENT'].map(signInAs));
  const { nodes } = await teacher.get('{ lessons(open: false) { nodes { id rounds { id cutShort } } } }');
  const [{ id, rounds }] = nodes;
  expect(rounds.map(({ cutShort }) => cutShort)).toEqual([false, false, false]);

  for (const { id: roundId } of rounds) {
    const debrief = await teacher.get(DEBRIEF, { roundId });
    expect(debrief.students.nodes).toHaveLength(24);
    expect(debrief.commonMistakes).not.toEqual([]);
    expect(await student.get(MY_DEBRIEF, { roundId })).toMatchObject({ name: 'Alex Morgan' });
  }
  expect(
    await teacher.get(`{ debrief(roundId: "${rounds[0].id}") { predictions { question { answerCount } } } }`),
  ).toEqual({ predictions: [{ question: { answerCount: 24 } }] });
  const rows = await exported({ teacher, id }, 'STUDENTS');
  expect(rows.filter(({ attendance }) => attendance === 'absent')).toMatchObject([{ username: 'timur' }]);
  expect(await student.get('{ myTasks { kind } }')).toEqual([]);
});

test('the demo has a plan in progress, in which its teacher does not land', async () => {
  const teacher = await signInAs('TEACHER');
  const { nodes } = await teacher.get(`{ lessons(open: true) { nodes {
    planRun { title position } shownQuestion { answerCount } } } }`);
  expect(nodes).toEqual([
    { planRun: { title: 'Luck and skill', position: 2 }, shownQuestion: { answerCount: 24 } },
  ]);
  expect(await teacher.get('{ currentLesson { id } }')).toBeNull();
});

test('the demo has open homework, which the class has begun and its student has not', async () => {
  const [teacher, student] = await Promise.all(['TEACHER', 'STUDENT'].map(signInAs));
  const { nodes } = await student.get('{ myHomework(open: true) { nodes { id myWork { status } } } }');
  expect(nodes).toMatchObject([{ myWork: { status: 'NOT_STARTED' } }]);
  const { progress } = await teacher.get(
    `{ assignment(id: "${nodes[0].id}") { progress { done started } } }`,
  );
  expect(progress).toEqual({ done: 3, started: 2 });
});
