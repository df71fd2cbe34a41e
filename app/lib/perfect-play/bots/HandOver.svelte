<script lang="ts">
  import { graphql, mutation } from '../../api/index.ts';
  import type { GameFields } from '../../games/fields.ts';
  import { isHandedOver } from '../../games/lists/summary.ts';
  import { botNames } from '../../games/names.ts';
  import Button from '../../ui/Button.svelte';
  import { t } from './bots.messages.ts';

  let { game }: { game: GameFields } = $props();
  const handOver = mutation(
    graphql(`
      mutation HandOver($gameId: ID!) {
        gameHandOver(gameId: $gameId) {
          id
        }
      }
    `),
  );
  const takeBack = mutation(
    graphql(`
      mutation TakeBack($gameId: ID!) {
        gameTakeBack(gameId: $gameId) {
          id
        }
      }
    `),
  );
  const bot = $derived(game.players.find(isHandedOver)?.botStyle);
  const action = $derived(bot ? takeBack : handOver);
</script>

<!-- One button for both, so that it keeps the focus. -->
<div class={['row', { bot }]}>
  <b aria-live="polite">{bot && t.playsForYou(botNames[bot])}</b>
  <Button
    size="small"
    variant={bot ? 'primary' : 'ghost'}
    icon={bot ? 'person' : 'bot'}
    busy={action.pending}
    onclick={() => action.run({ gameId: game.id })}
  >
    {bot ? t.takeBack : t.handOver}
  </Button>
</div>

<style>
  div {
    justify-content: center;
  }
  .bot {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-l);
    background: var(--info-soft);
  }
</style>
