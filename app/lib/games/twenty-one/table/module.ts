import { defineGame } from '../../definition.ts';
import { type Game, seatsOf, TwentyOneFields } from '../documents.ts';
import Table from './Table.svelte';
import { t } from '../twenty-one.messages.ts';

export default defineGame<Game>({
  fragment: TwentyOneFields,
  Table,
  aside: { label: () => t.process, load: () => import('../process/Process.svelte') },

  leaveWarning: () => t.leaveWarning,
  describe({ action, name, playerId, game }) {
    if (action === 'STAND') return t.stands(name);
    if (action === 'TAKE_CARD' && game.awaitingDealer) return t.asks(name);
    const { cards, score } = seatsOf(game).find(({ player }) => player.id === playerId) ?? {};
    const card = cards?.at(-1);
    return card && score && action.endsWith('_CARD') ? t.gets(name, card, score) : undefined;
  },
});
