import type { GameFields } from '../fields.ts';

/** A tab in the background is never painted, and must still go on to a game whose clock runs. */
const UNPAINTED_MS = 250;

/** The game, but its end comes one paint later: the result goes on the screen before the buttons and panels change. */
export function endingLater(game: () => GameFields): { readonly current: GameFields } {
  let shown = game();
  let isResultUp = $state(false);
  const isEnding = $derived(game().status !== 'RUNNING' && !isResultUp);
  const current = $derived(isEnding ? shown : (shown = game()));
  $effect(() => {
    if (!isEnding) return;
    const goOn = () => (isResultUp = true);
    requestAnimationFrame(() => requestAnimationFrame(goOn));
    setTimeout(goOn, UNPAINTED_MS);
  });
  return {
    get current() {
      return current;
    },
  };
}
