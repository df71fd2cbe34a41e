import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { GAME_FIELDS, line, setupOf } from '../../lessons/plans/shapes.ts';
import { type StepInRun, stepKind } from '../../lessons/plans/steps/kind.ts';
import type { Registry } from '../../play/definition/definition.ts';
import { writtenOf } from '../lines.ts';
import { gameOf } from './store.ts';
import type { Tournaments } from './tournaments.ts';

const Given = v.strictObject({
  title: line('title'),
  ...GAME_FIELDS,
  /** Runs the lesson's latest tournament again, if that was of the same game and rules. */
  again: v.nullish(v.boolean(), false),
});

function complete(registry: Registry, given: v.InferOutput<typeof Given>) {
  const setup = setupOf(registry, given);
  writtenOf(registry, setup);
  return { ...given, rules: setup.houseRules };
}

/** A tournament as a step of a plan: arriving opens it, and the next press closes it. */
export function tournamentStep(registry: Registry, { finder, opening, closing }: Tournaments) {
  const madeBy = async ({ madeId }: StepInRun) => (madeId ? finder.held(madeId) : null);

  return stepKind({
    name: 'tournament',
    settings: v.pipe(
      Given,
      v.transform((given) => complete(registry, given)),
    ),

    async enter(step) {
      if (await madeBy(step)) return;
      const { room, teacher, settings, requestId } = step;
      const setup = { kind: settings.game, houseRules: settings.rules };
      const latest = room.lesson.tournamentId ? await finder.read(room.lesson.tournamentId) : null;
      if (latest && isDeepStrictEqual(gameOf(latest), setup)) {
        // The teacher has opened it by hand, or an earlier try of this press has.
        if (!latest.closedAt) return latest.id;
        if (settings.again) return (await opening.runAgain(teacher, latest.id)).id;
      }
      const input = { title: settings.title, setup: () => setup, lessonId: room.id, requestId };
      return (await opening.open(teacher, input)).id;
    },
    /** Until it is scored, so that an impatient press does not skip the results. */
    phase: async (step) => ((await madeBy(step))?.scoredAt === null ? 'RUNNING' : 'DONE'),
    async finish({ madeId }) {
      if (madeId) await closing.close(madeId);
    },

    latestId: (room) => room.lesson.tournamentId,
    async recall(room) {
      return (await finder.ofLesson(room.id)).map(({ id, title, kind, houseRules, run }) => {
        const settings = { title, game: kind, rules: houseRules, again: run > 1 };
        return { id, steps: [{ kind: 'tournament', minutes: null, notes: '', settings }] };
      });
    },
  });
}
