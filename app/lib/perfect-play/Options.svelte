<!-- @component What each possible move comes to, with the best one marked, or both where best play mixes or they nearly tie. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import type { Advice } from './advice.ts';
  import { t } from './advice.messages.ts';
  import { formatValue } from './figures.ts';
  import type { Guide } from './guides.ts';

  let { advice, guide }: { advice: Advice; guide: Guide } = $props();
  const either = $derived(advice.mixes ? t.both : advice.nearTie && t.nearTie);
</script>

<ul class="plain" aria-label={t[advice.measure]}>
  {#each advice.options as { action, value } (action)}
    <li class={{ best: either || action === advice.best }}>
      <span class="small">{guide.action(action)}</span>
      <b class="number">{formatValue(advice.measure, value)}</b>
      {#if either || action === advice.best}<span class="small mark">
          <Icon name="check" />
          {either || t.best}
        </span>{/if}
      {#if advice.measure === 'WIN_CHANCE'}<i style:width="{value * 100}%"></i>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    align-content: start;
    align-items: center;
    padding: var(--space-1) var(--space-3) var(--space-2);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  li > :first-child {
    width: 100%;
  }
  b {
    font-size: var(--text-l);
  }
  i {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 4px;
    background: var(--line-strong);
  }
  .best {
    background: var(--accent-soft);
  }
  .best i {
    background: var(--accent);
  }
  .mark {
    display: flex;
    align-items: center;
    color: var(--accent);
    font-weight: 600;
  }
</style>
