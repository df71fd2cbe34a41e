import { asRefusal, request } from '../../api/index.ts';
import { type GameKind, setupInput } from '../../games/rules/kinds.ts';
import type { Rules } from '../../games/rules/setup.ts';
import { type Lesson, type Seating, UpdateLesson } from '../documents.ts';

/** What the teacher means to play next. Waiting phones are told of each change, and turn to its rules. */
export function nextRound(
  { id, nextSetup, nextSeating, latestRound: last }: Lesson,
  kinds: readonly GameKind[],
  first: GameKind,
) {
  const planned = kinds.find(({ kind }) => kind === nextSetup.kind);
  let game = $state.raw(planned ?? first);
  let seating = $state(planned ? nextSeating : (first.seatings[0] ?? nextSeating));
  // Each game keeps its own: their rules differ, and one can be many times as long as another.
  const rules = $state({ [nextSetup.kind]: nextSetup.rules });
  const counts = $state<Partial<Record<string, number>>>(last ? { [last.setup.kind]: last.gamesEach } : {});
  const ownRules = () => rules[game.kind] ?? game.standard;

  // One at a time, so that the last word stands. If one fails, phones show the old rules, which stops nothing.
  let told: Promise<unknown> = Promise.resolve();
  function tell() {
    told = told.then(() =>
      request(UpdateLesson, {
        lessonId: id,
        input: { nextGame: setupInput(game, ownRules()), nextSeating: seating },
      }).catch(asRefusal),
    );
  }

  return {
    get game() {
      return game;
    },
    get seating() {
      return seating;
    },
    choose(chosen: { game: GameKind; seating: Seating }) {
      ({ game, seating } = chosen);
      tell();
    },
    get rules() {
      return ownRules();
    },
    set rules(changed: Rules) {
      rules[game.kind] = changed;
      tell();
    },
    get gamesEach() {
      return game.kind in counts ? counts[game.kind] : 1;
    },
    set gamesEach(count) {
      counts[game.kind] = count;
    },
  };
}
