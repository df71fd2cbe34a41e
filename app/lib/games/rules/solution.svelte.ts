import { graphql, live } from '../../api/index.ts';
import { debounced } from '../../ui/fields/debounced.svelte.ts';
import type { GameSetupInput } from './kinds.ts';

const SolutionSubscription = graphql(`
  subscription Solution($game: GameSetupInput!) {
    solution(game: $game) {
      progress
      firstWins
      mixes
    }
  }
`);

/** Long enough that the values passed while typing a number are not solved. */
const TYPING_MS = 300;

/** Follows the solving of a game, for teachers. It never gives the figures of rules that have changed since. */
export function solutionOf(game: () => GameSetupInput) {
  const wanted = $derived(JSON.stringify(game()));
  const asked = debounced(() => wanted, TYPING_MS);
  const feed = live(SolutionSubscription, () => (asked.current === wanted ? { game: game() } : null));
  return {
    get current() {
      return asked.current === wanted ? feed.data?.solution : undefined;
    },
    get error() {
      return feed.error;
    },
    refresh: feed.refresh,
  };
}
