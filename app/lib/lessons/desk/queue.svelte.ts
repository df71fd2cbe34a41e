import { graphql, live } from '../../api/index.ts';
import { gameControls } from '../../games/table/controls.svelte.ts';
import { type Game, TwentyOneFields } from '../../games/twenty-one/documents.ts';

/** Shorter than any deliberate second move, and longer than a key's or a button's bounce. */
const BOUNCE_MS = 120;

const QueueSubscription = graphql(
  `
    subscription Queue {
      myTasks(first: 30) {
        kind
        game {
          __typename
          ...TwentyOneFields
        }
      }
    }
  `,
  [TwentyOneFields],
);

/** The lesson's games that wait for the teacher, one at a time. A game stays on top while the move is theirs. */
export function teacherQueue(lessonId: () => string) {
  const tasks = live(QueueSubscription);
  /** The answer to the last move, which may be newer than the list. */
  let moved = $state.raw<Game>();
  let topId: string | undefined;

  const due = $derived(
    (tasks.data?.myTasks ?? [])
      .flatMap(({ game }) =>
        game.__typename === 'TwentyOneGame' && game.lessonId === lessonId() ? game : [],
      )
      .map((game) => (game.id === moved?.id && moved.version > game.version ? moved : game))
      .filter(({ actions }) => actions.includes('STAND')),
  );
  const top = $derived.by(() => {
    const game = due.find(({ id }) => id === topId) ?? due[0];
    topId = game?.id;
    return game;
  });

  const controls = gameControls(
    () => top,
    (game) => (moved = game),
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
