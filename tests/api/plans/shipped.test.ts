import { expect, test } from 'vitest';
import * as games from '../../../api/games/registry.ts';
import { call } from '../../support/actors/courses.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { runPlan } from '../../support/actors/plans.ts';
import { tournamentOf } from '../../support/actors/tournaments.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const LANGUAGES = ['EN', 'RU', 'ZH'];
// A plan's steps are the same in every language, so the languages take turns.
const CASES = Object.values(games)
  .flatMap(({ plans }) => plans ?? [])
  .map(({ key }, index) => [key, LANGUAGES[index % LANGUAGES.length]]);

const DEBRIEF = '{ decisions choices { fact } predictions { question { text } } }';

test('every shipped plan passes the check that files get, in every language', async () => {
  const teacher = await server.person('TEACHER');
  for (const language of LANGUAGES) {
    const plans = await call(teacher, 'Query.shippedPlans', { language }, '{ minutes shipped canEdit }');
    expect(plans).toEqual(CASES.map(() => ({ minutes: 45, shipped: true, canEdit: false })));
  }
});

test.each(CASES)('%s runs to its end in %s with simulated students', async (key, language) => {
  const lesson = await newLesson(server);
  await lesson.do('lessonRehearse', { count: 2 });
  const plan = await runPlan(lesson, { id: `${key}-${language.toLowerCase()}` });
  const predicted = [];
  let run = await plan.press();
  for (; run.step; run = await plan.press()) {
    const { kind, settings } = run.step;
    expect(run.aside).toBe(false);
    if (settings.prediction) predicted.push({ question: { text: settings.text } });
    if (kind === 'question')
      expect(
        await call(lesson.teacher, 'Query.question', { id: run.subjectIds[0] }, '{ answerCount }'),
      ).toEqual({
        answerCount: 2,
      });
    if (kind === 'round' && run.phase === 'RUNNING') await playOneGame(lesson);
    if (kind === 'tournament') {
      const tournament = tournamentOf(lesson.teacher, run.subjectIds[0]);
      await plan.press();
      expect(await tournament.standings()).toHaveLength(2);
      expect(await tournament.read('run')).toEqual({ run: settings.again ? 2 : 1 });
    }
    if (kind !== 'debrief') continue;

    expect(run.subjectIds).toHaveLength(settings.beside === 'PREVIOUS_ROUND' ? 2 : 1);
    const debrief = await call(lesson.teacher, 'Query.debrief', { roundId: run.subjectIds[0] }, DEBRIEF);
    expect(debrief.decisions).toBeGreaterThan(0);
    expect(debrief.predictions).toEqual(predicted.splice(0));
    expect(settings.topics.includes('predictions')).toBe(debrief.predictions.length > 0);
  }
  expect([run.position, predicted]).toEqual([run.stepCount + 1, []]);
  await lesson.do('lessonClose');
});

/** The next press then ends the round, as when time is up. */
async function playOneGame(lesson) {
  const progress = async () => (await lesson.read('latestRound { gamesEnded }')).latestRound.gamesEnded;
  while ((await progress()) === 0) await server.clock.advance(3000);
}
