<!-- @component Under a table: which homework the game belongs to, and the way back there. -->
<script lang="ts">
  import type { GameFields } from '../../games/fields.ts';
  import { t } from '../homework.messages.ts';
  import { homeworkPath } from '../words.ts';
  import { homeworkOf } from './place.svelte.ts';

  let { game }: { game: GameFields } = $props();
  const found = homeworkOf(() => game);
  const assignment = $derived(found.data?.assignment);
  const number = $derived(assignment?.myWork?.games.find(({ gameId }) => gameId === game.id)?.number);
</script>

{#if assignment}
  <p class="small muted">
    <a href={homeworkPath(assignment)}>{assignment.title}</a>{number
      ? ` · ${t.gameOf(number, assignment.games)}`
      : ''}
    {#if game.calledOff}<br />{t.cutShort}{:else if game.canLeave}<br />{t.saved}{/if}
  </p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
