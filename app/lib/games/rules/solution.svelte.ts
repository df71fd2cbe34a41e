import { graphql, live } from '../../api/index.ts';
import { debounced } from '../../ui/fields/debounced.svelte.ts';
import type { GameSetupInput } from './kinds.ts';

const SolutionSubscription = graphql(`
  subscription Solution($game: GameSetupInput!, $cardSource: CardSource) {
    solution(game: $game, cardSource: $cardSource) {
      progress
      failed
      firstWins
      mixes
    }
  }
`);

/** Long enough that the values passed while typing a number are not solved. */
const TYPING_MS = 300;

/** Follows the solving of a game, for teachers. It never gives the figures of rules that have changed since. */
export function solutionOf(game: () => GameSetupInput, dealt = () => false) {
  const variables = () => ({ game: game(), cardSource: dealt() ? ('DEALER' as const) : null });
  const wanted = $derived(JSON.stringify(variables()));
  const asked = debounced(() => wanted, TYPING_MS);
  const feed = live(SolutionSubscription, () => (asked.current === wanted ? variables() : null));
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
