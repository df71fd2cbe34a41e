import { defineGame } from '../../definition.ts';
import { type Game, GreedFields } from '../documents.ts';
import { endedTurnInWords, inWords } from './explain.ts';
import { t } from '../greed.messages.ts';
import Table from './Table.svelte';

export default defineGame<Game>({
  fragment: GreedFields,
  Table,

  leaveWarning: () => t.leaveWarning,
  describe({ action, game }) {
    if (action === 'THROW') return inWords(game);
    return action === 'BANK' || action === 'PASS' ? endedTurnInWords(game) : undefined;
  },
});
