<script lang="ts">
  import { type Game, rulesOf, seatsOf } from '../documents.ts';
  import Hand from './Hand.svelte';

  let { game }: { game: Game } = $props();
</script>

{#each seatsOf(game) as seat (`${game.id} ${seat.player.id}`)}
  <Hand {seat} limit={rulesOf(game).limit} toMove={seat.player.isViewer} awaitsCard={false} />
{/each}
