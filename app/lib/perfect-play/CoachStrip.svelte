<!-- @component The coach in two lines, with each move's figure right above its button. -->
<script lang="ts">
  import type { GameFields } from '../games/fields.ts';
  import Icon from '../ui/Icon.svelte';
  import { t } from './advice.messages.ts';
  import { formatValue } from './figures.ts';

  let { game, actions }: { game: GameFields; actions: readonly string[] } = $props();
  const advice = $derived(game.coach);
</script>

<div data-testid="coach-strip">
  <p>
    <b>{t.coach}</b> · {advice ? t[advice.measure] : game.actions.length > 1 ? t.coachSolves : t.coachWaits}
  </p>
  {#if advice}
    {#each actions as action (action)}
      {const value = $derived(advice.options.find((option) => option.action === action)?.value)}
      {const best = $derived(advice.mixes || action === advice.best)}
      <span class={{ best }}>
        {#if value !== undefined}<b class="number">{formatValue(advice.measure, value)}</b>{/if}
        {#if best}<Icon name="check" />{advice.mixes ? t.both : t.best}{/if}
      </span>
    {/each}
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: var(--space-3);
    align-content: center;
    font-size: 0.8rem;
    line-height: 1.3;
    text-align: center;
  }

  p {
    grid-column: 1 / -1;
    color: var(--muted);
  }

  span {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.2em;
    align-items: center;
    justify-content: center;
  }

  .number {
    font-size: 1rem;
  }

  .best {
    color: var(--brass);
    font-weight: 600;
  }
</style>
