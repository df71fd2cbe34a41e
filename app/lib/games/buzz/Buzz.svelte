<!-- @component Offers to buzz on the viewer's turn, and given a game, does so. Show it only where `canBuzz`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messages } from '../../i18n/index.ts';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import type { GameFields } from '../fields.ts';
  import { playerToMove } from '../lists/summary.ts';
  import { buzz, vibrate } from './buzz.svelte.ts';

  const t = messages({
    buzz: { en: 'Buzz on my turn', ru: 'Вибрировать, когда мой ход', zh: '轮到我时振动' },
  });

  let { game }: { game?: GameFields } = $props();
  const mover = $derived(game && !game.paused && !game.awaitingDealer ? playerToMove(game) : undefined);
  const myTurn = $derived(!!mover?.isViewer && mover.botStyle === null);

  $effect(() => {
    if (myTurn && untrack(() => buzz.on)) vibrate();
  });
</script>

<div class="small"><Checkbox label={t.buzz} bind:checked={() => buzz.on, (on) => (buzz.on = !!on)} /></div>

<style>
  div {
    display: flex;
    justify-content: center;
  }
</style>
