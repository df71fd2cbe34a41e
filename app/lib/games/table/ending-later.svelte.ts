import type { GameFields } from '../fields.ts';

/** The game, but its end comes one paint later: the result goes on the screen before the buttons and panels change. */
export function endingLater(game: () => GameFields): { readonly current: GameFields } {
  let shown = game();
  let isResultUp = $state(false);
  const isEnding = $derived(game().status !== 'RUNNING' && !isResultUp);
  const current = $derived(isEnding ? shown : (shown = game()));
  $effect(() => {
    if (isEnding) requestAnimationFrame(() => requestAnimationFrame(() => (isResultUp = true)));
  });
  return {
    get current() {
      return current;
    },
  };
}
