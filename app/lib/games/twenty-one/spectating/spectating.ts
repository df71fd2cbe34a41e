import { defineSpectating } from '../../spectating/spectating.ts';
import { type Game, SpectatedFields } from './documents.ts';
import Featured from './Featured.svelte';
import Result from './Result.svelte';

export default defineSpectating<Game>({
  fragment: SpectatedFields,
  Featured,
  Result,
  cueOf({ seats, ties }, before) {
    if (ties.length > before.ties.length) return 'reveal';
    if (seats.some(({ cardCount }, seat) => cardCount !== before.seats[seat]?.cardCount)) return 'card';
    return seats.some(({ standing }, seat) => standing !== before.seats[seat]?.standing) ? 'pop' : undefined;
  },
});
