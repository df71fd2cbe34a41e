<!-- @component The games that wait for the teacher: at the game's quick table or, if it has none, as a list. -->
<script lang="ts">
  import { inbox } from '../../api/index.ts';
  import GameList from '../../games/lists/GameList.svelte';
  import { entryFor } from '../../games/registry.ts';
  import Fetched from '../../games/Fetched.svelte';
  import Queue from './Queue.svelte';

  let { lessonId, kind, oncover }: { lessonId: string; kind: string; oncover: () => void } = $props();
  const { quickTable } = $derived(entryFor({ kind }));
</script>

{#if quickTable}
  <Fetched load={quickTable}>
    {#snippet children(table)}<Queue {lessonId} {table} {oncover} />{/snippet}
  </Fetched>
{:else}
  <GameList games={inbox.of('MOVE').flatMap(({ game }) => (game.lessonId === lessonId ? game : []))} />
{/if}
