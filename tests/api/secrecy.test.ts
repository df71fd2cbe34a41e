import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { rules } from '../../api/games/twenty-one/rules.ts';
import { view } from '../../api/games/twenty-one/view.ts';
import { builder } from '../../api/graphql/builder.ts';
import { OPERATIONS } from '../support/clients/operations.ts';
import { schemaWalk } from '../support/schema-walk.ts';
import { files, samples, useWorlds } from '../support/secrecy.ts';
import { onTheProjector } from './secrecy/projector.ts';
import { oneCard } from './secrecy/twenty-one.ts';

/*
 * A scene is played on two servers, and only one player's `cards` differ. All that the others are told
 * must be the same. Each file in secrecy/ gets its own pair of servers, and may export:
 *
 *   samples = { 'Query.someField': [{ someArgument: 1 }] }   arguments that the walk cannot fill itself
 *   scenes = { async 'whose cards'({ server, cards, watch, look, attempt, mask }) { … } }
 *
 *   watch({ teacher, admin }, [gameId, lessonId])   opens every subscription for each viewer and id
 *   await look()                                    records every query's answer and the latest frames
 *   await attempt(client, 'mutationName', args)     records a mutation's whole answer
 *   mask(lesson.code)                               hides a text that is random by design
 *
 * `rigCards` in support/seeds.ts chooses random cards. A scene must leave the secret hand open.
 */

async function expectNoLeak(worlds, scene) {
  const [one, other] = await worlds.play(scene, samples);
  expect(one.map(({ label }) => label)).toEqual(other.map(({ label }) => label));
  expect(JSON.stringify(one)).toContain('cardCount');
  one.forEach((told, index) => expect(told, told.label).toEqual(other[index]));
}

describe.for(files.filter(([, { scenes }]) => scenes))('%s', ([, { scenes }]) => {
  const worlds = useWorlds();
  test.for(Object.entries(scenes))('nobody else can tell %s', { timeout: 120_000 }, ([, scene]) =>
    expectNoLeak(worlds, scene),
  );
});

function removeViewBarrier() {
  const spy = vi
    .spyOn(rules, 'view')
    .mockImplementation((state) => view(state, { seats: [], revealed: true }));
  onTestFinished(() => spy.mockRestore());
}

describe('with the field scopes in place', () => {
  const worlds = useWorlds(() => ({ compileAfter: 0 }));

  test('a hand stays secret even if the view shows everything', async () => {
    removeViewBarrier();
    await expectNoLeak(worlds, oneCard);
  });

  test("so does the teacher's own hand on the projector", async () => {
    removeViewBarrier();
    await expectNoLeak(worlds, onTheProjector);
  });

  test('a field whose arguments the walk cannot fill fails the test', () => {
    const { args } = OPERATIONS['Mutation.signIn'].field;
    const walk = schemaWalk({}, []);
    expect(() => walk.argumentsFor('Query.new', { args })).toThrow('Nothing fills Query.new(password)');
  });
});

describe('with the field scopes taken away', () => {
  const worlds = useWorlds(() => ({ schema: builder.toSchema({ disableScopeAuth: true }) }));

  test('the view alone keeps a hand secret', () => expectNoLeak(worlds, oneCard));

  test("it keeps the teacher's own off the projector too", () => expectNoLeak(worlds, onTheProjector));

  test('the hand leaks once the view shows everything too, and the comparison notices', async () => {
    removeViewBarrier();
    const [one, other] = await worlds.play(oneCard, samples);
    const leaks = one.filter((told, index) => JSON.stringify(told) !== JSON.stringify(other[index]));
    expect(leaks.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['teacher: Query.game', 'teacher: Query.myTasks', 'teacher: Subscription.game']),
    );
  });
});
