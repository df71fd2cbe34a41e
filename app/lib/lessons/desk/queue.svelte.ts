import { live } from '../../api/index.ts';
import { fetchGame, gameControls } from '../../games/table/controls.svelte.ts';
import type { QuickTable } from '../../games/definition.ts';
import { type GameFields, withGame } from '../../games/fields.ts';

/** Shorter than any deliberate second move, and longer than a key's or a button's bounce. */
const BOUNCE_MS = 120;

/** The lesson's games that wait for the teacher, one at a time. A game stays on top while the move is theirs. */
export function teacherQueue(lessonId: () => string, table: QuickTable) {
  // A game of another kind comes empty, and so is in no lesson.
  const tasks = live(
    withGame<{ myTasks: { game: GameFields }[] }, object>(
      table,
      (spread) => `subscription Queue { myTasks(first: 30) { game { ${spread} } } }`,
    ),
  );
  /** The game of the last move, which may be newer than the list. */
  let moved = $state.raw<GameFields>();
  let topId: string | undefined;

  const due = $derived(
    (tasks.data?.myTasks ?? [])
      .flatMap(({ game }) => (game.lessonId === lessonId() ? game : []))
      .map((game) => (game.id === moved?.id && moved.version > game.version ? moved : game))
      .filter(({ actions }) => table.moves().some(({ action }) => actions.includes(action))),
  );
  const top = $derived.by(() => {
    const game = due.find(({ id }) => id === topId) ?? due[0];
    topId = game?.id;
    return game;
  });

  const controls = gameControls(
    () => top,
    async (gameId) => (moved = await fetchGame(table, gameId)),
    BOUNCE_MS,
  );

  return {
    get top() {
      return top;
    },
    get moved() {
      return moved;
    },
    move: controls.move,
  };
}
