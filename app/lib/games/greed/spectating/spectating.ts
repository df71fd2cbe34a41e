import { defineSpectating } from '../../spectating/spectating.ts';
import { type Game, SpectatedFields } from './documents.ts';
import Featured from './Featured.svelte';

export default defineSpectating<Game>({
  fragment: SpectatedFields,
  Featured,
  isRace: true,
  cueOf(game, before) {
    if (game.turnPoints > before.turnPoints) return 'dice';
    if (game.turnPoints > 0 || !game.lastTurn) return undefined;
    if (game.lastTurn.ending === 'LOST') return 'loss';
    if (game.lastTurn.ending === 'NOT_ENTERED')
      return JSON.stringify(game.lastThrow) === JSON.stringify(before.lastThrow) ? undefined : 'dice';
    return game.seats.some(({ total }, seat) => total !== before.seats[seat]?.total) ? 'pop' : undefined;
  },
});
