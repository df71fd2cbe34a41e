import { expect, test, vi } from 'vitest';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { choice, debrief, note, PLAN, prediction, round, runPlan } from '../../support/actors/plans.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const placeOf = ({ position, phase, aside }) => `${position} ${phase}${aside ? ' aside' : ''}`;
const roundsOf = async (lesson) => (await lesson.read('rounds { id state }')).rounds;
const shownIn = async (lesson) => (await lesson.read('shownQuestion { text }')).shownQuestion?.text;
const ask = ({ id, teacher }, text) =>
  call(teacher, 'Mutation.questionAsk', { input: { lessonId: id, text } });

async function classWith(steps, input = {}, teacher = null) {
  const lesson = await newLesson(server, input, teacher);
  const guests = await lesson.guests(2);
  return { lesson, guests, plan: await runPlan(lesson, steps) };
}

test('one key runs every kind of step, and a restart resumes at the same one', async () => {
  const smallCards = { lowestCard: 1, highestCard: 6, limit: 12 };
  const steps = [
    note('Hello', 'The answer'),
    choice(),
    prediction,
    round({ rules: smallCards, countdownSeconds: 60 }),
  ];
  const { lesson, guests, plan } = await classWith([...steps, debrief()]);
  const places = [];
  const next = async (count) => {
    for (let press = 0; press < count; press++) places.push(placeOf(await plan.press()));
  };
  await next(2);
  expect(await shownIn(lesson)).toBe('Which?');
  await next(3);
  expect(await lesson.read('shownQuestion { id } nextSetup { rules }')).toMatchObject({
    shownQuestion: null,
    nextSetup: { rules: smallCards },
  });
  await next(3);
  expect(places).toEqual([
    '1 DONE',
    '2 RUNNING',
    '2 DONE',
    '3 DONE',
    '4 READY',
    '4 RUNNING',
    '4 DONE',
    '5 DONE',
  ]);
  expect((await lesson.read('latestRound { countdownSeconds setup { rules } }')).latestRound).toMatchObject({
    countdownSeconds: 60,
    setup: { rules: smallCards },
  });

  const before = await plan.press('TURN_PAGE', { to: 2 });
  expect(before).toMatchObject({ page: 2, subjectIds: [(await lesson.round()).id] });
  await server.restart();
  expect(await plan.now()).toEqual(before);
  await next(2);
  expect(places.slice(-2)).toEqual(['6 DONE', '6 DONE']);
  expect(await call(guests[0], 'Query.lesson', { id: lesson.id }, '{ planRun { id } }')).toEqual({
    planRun: null,
  });
  await lesson.do('lessonClose');
  expect(await plan.refusal('BACK')).toBe('LESSON_CLOSED');
});

test('a double press, a resend and a colleague move it once', async () => {
  const course = await newCourse(server);
  const { lesson, plan } = await classWith([choice(), round()], { courseId: course.id }, course.owner);
  const pressers = [course.owner, course.owner, await course.assistant()];
  for (const place of ['1 RUNNING', '1 DONE', '2 READY', '2 RUNNING', '2 DONE']) {
    const args = await plan.argsOf('NEXT');
    const refusals = await Promise.all(pressers.map((one) => refusalOf(one, 'Mutation.planPress', args)));
    expect(refusals.toSorted()).toEqual(['PLAN_MOVED_ON', 'PLAN_MOVED_ON', undefined]);
    expect(placeOf(await plan.now())).toBe(place);
  }
  expect(await lesson.read('rounds { number } questions { text }')).toEqual({
    rounds: [{ number: 1 }],
    questions: [{ text: 'Which?' }],
  });
});

test('a press that was meant to end a round does not skip the podium of one that ended by itself', async () => {
  const { lesson, guests, plan } = await classWith([round(), debrief()]);
  await plan.press();
  const { cue } = await plan.press();
  await lesson.playOut(guests);
  expect(await plan.refusal('NEXT', { cue })).toBe('PLAN_MOVED_ON');
  expect(placeOf(await plan.now())).toBe('1 DONE');
});

test('a press that acted but was not stored is taken up, not made twice', async () => {
  const { lesson, plan } = await classWith([choice(), round()]);
  for (const [before, after] of [
    [0, '1 RUNNING'],
    [2, '2 RUNNING'],
  ]) {
    for (let press = 0; press < before; press++) await plan.press();
    const store = vi.spyOn(server.services().plans.runs, 'store').mockResolvedValueOnce(undefined);
    await plan.press();
    store.mockRestore();
    await server.restart();
    await plan.press('RESUME');
    expect(placeOf(await plan.press())).toBe(after);
  }
  expect(await lesson.read('rounds { number } questions { text }')).toEqual({
    rounds: [{ number: 1 }],
    questions: [{ text: 'Which?' }],
  });
  await lesson.do('lessonClose');
});

test('skipping, repeating, going back and jumping', async () => {
  const { lesson, plan } = await classWith([
    choice(),
    round(),
    round(),
    debrief({ beside: 'PREVIOUS_ROUND' }),
  ]);
  const press = async (...args) => placeOf(await plan.press(...args));
  await press();
  expect(await press('SKIP')).toBe('2 READY');
  expect([await press('BACK'), await shownIn(lesson)]).toEqual(['1 DONE', 'Which?']);
  expect([await press('REPEAT'), (await lesson.read('questions { id }')).questions.length]).toEqual([
    '1 RUNNING',
    2,
  ]);
  expect([await press('GO_TO', { to: 2 }), await press()]).toEqual(['2 READY', '2 RUNNING']);
  expect(await plan.refusal('BACK')).toBe('STEP_RUNNING');
  expect(await plan.refusal('GO_TO', { to: 6 })).toBe('OUT_OF_RANGE');
  expect([await press('SKIP'), await press(), await press('REPEAT'), await press()]).toEqual([
    '3 READY',
    '3 RUNNING',
    '3 READY',
    '3 RUNNING',
  ]);
  const { subjectIds } = await plan.press('SKIP');
  const rounds = await roundsOf(lesson);
  expect(rounds.map(({ state }) => state)).toEqual(['ENDED', 'ENDED', 'ENDED']);
  expect(subjectIds).toEqual([rounds[2].id, rounds[0].id]);
  expect([await press('BACK'), await press(), (await roundsOf(lesson)).length]).toEqual([
    '3 DONE',
    '4 DONE',
    3,
  ]);
});

test('a prediction stays with its step’s round, and is over if that is skipped', async () => {
  const { lesson, plan } = await classWith([prediction, round(), prediction, round(), round()]);
  const after = async (...presses) => {
    for (const press of presses) await plan.press(press);
    const { questions } = await lesson.read('questions { revealed round { number } }');
    return questions.map(({ revealed, round }) => `${revealed ? 'final' : 'open'} ${round?.number ?? '-'}`);
  };
  expect(await after('NEXT', 'NEXT', 'SKIP')).toEqual(['final -', 'open -']);
  expect(await after('NEXT', 'NEXT')).toEqual(['final -', 'open 1']);
  expect(await after('REPEAT', 'NEXT')).toEqual(['final -', 'final 2']);
  await plan.press('GO_TO', { to: 2 });
  expect(await after('NEXT')).toEqual(['final 3', 'final 2']);
});

test('a round that cannot start leaves the plan where it was', async () => {
  const plan = await runPlan(await newLesson(server), [round()]);
  const before = await plan.press();
  expect([await plan.refusal('NEXT'), await plan.now()]).toEqual(['NOBODY_JOINED', before]);
});

test('the plan steps aside for whatever the teacher improvises, and the lesson then makes a plan of both', async () => {
  const steps = [
    note('Hello', 'Smile'),
    note('Skipped'),
    note('Later'),
    round(),
    prediction,
    round({ gamesEach: 9 }),
  ];
  const { lesson, plan } = await classWith(steps);
  await plan.press();
  await ask(lesson, 'How many?');
  expect(placeOf(await plan.now())).toBe('1 DONE aside');
  expect([placeOf(await plan.press()), await shownIn(lesson)]).toEqual(['1 DONE', undefined]);
  expect(placeOf(await plan.press('SET_ASIDE'))).toBe('1 DONE aside');
  await lesson.start('GREED_TABLES', { tableSize: 3, countdownSeconds: 90 });
  await lesson.do('roundEnd');
  await plan.press('GO_TO', { to: 3 });
  for (const press of ['NEXT', 'NEXT', 'NEXT', 'NEXT', 'NEXT', 'SKIP']) await plan.press(press);
  await lesson.do('lessonClose');

  const made = await call(lesson.teacher, 'Mutation.planFromLesson', { lessonId: lesson.id }, PLAN);
  expect(made.steps).toMatchObject([
    note('Hello', 'Smile'),
    { kind: 'question', settings: { text: 'How many?' } },
    { kind: 'round', settings: { game: 'Greed', tableSize: 3, countdownSeconds: 90 } },
    { kind: 'debrief' },
    note('Later'),
    round(),
  ]);
  const empty = await newLesson(server);
  expect(await refusalOf(empty.teacher, 'Mutation.planFromLesson', { lessonId: empty.id })).toBe(
    'NOTHING_TO_PLAN',
  );
});

test('a running lesson keeps its copy when the plan is edited or deleted, and a resent start moves nothing', async () => {
  const { lesson, plan } = await classWith([note('First'), note('Second')]);
  const { teacher, id: lessonId } = lesson;
  const start = () =>
    call(teacher, 'Mutation.planStart', { lessonId, planId: plan.planId, requestId: 'once' });
  await start();
  await plan.press();
  await start();
  const edit = { id: plan.planId, version: 1, plan: { title: 'Other', steps: [round()] } };
  await call(teacher, 'Mutation.planUpdate', edit);
  await call(teacher, 'Mutation.planDelete', { id: plan.planId }, '');
  await server.restart();
  expect(await plan.press()).toMatchObject({ title: 'Odds', step: { settings: { heading: 'Second' } } });
  await lesson.do('planStop');
  expect(await plan.now()).toBeNull();
});

test.each([1, 4])(
  'after %i presses, ending a rehearsal leads to a real lesson at the start of its plan',
  async (count) => {
    const lesson = await newLesson(server);
    await lesson.do('lessonRehearse', { count: 2 });
    const plan = await runPlan(lesson, [choice(), round()]);
    for (let press = 0; press < count; press++) await plan.press();
    const selection = '{ questions { id } planRun { position aside stepCount } }';
    expect(
      await call(lesson.teacher, 'Mutation.lessonEndRehearsal', { lessonId: lesson.id }, selection),
    ).toEqual({
      questions: [],
      planRun: { position: 0, aside: false, stepCount: 2 },
    });
  },
);
