<!-- @component A question's choices and, once there are counts, a bar for each. -->
<script lang="ts">
  import { formatNumber, formatPercent } from '../../i18n/index.ts';
  import { letterOf } from '../numbers.ts';
  import { t } from '../questions.messages.ts';

  interface Props {
    choices: readonly string[];
    counts: readonly number[] | null;
    mine?: number | null;
  }

  let { choices, counts, mine = null }: Props = $props();
  const total = $derived(counts?.reduce((sum, count) => sum + count, 0) ?? 0);
  const most = $derived(Math.max(1, ...(counts ?? [])));
</script>

<ol class="plain">
  {#each choices as choice, place (place)}
    {const count = $derived(counts?.[place])}
    <li>
      <b class="letter" aria-hidden="true">{letterOf(place)}</b>
      <span class="text">
        <bdi>{choice}</bdi>
        {#if place === mine}<b class="mine">{t.you}</b>{/if}
      </span>
      {#if count !== undefined}
        <span class="number share">
          <b>{formatPercent(count / (total || 1))}</b>
          <span class="muted">{formatNumber(count)}</span>
        </span>
        <i style:width="{(100 * count) / most}%"></i>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.55em 1.5em;
    grid-template-columns: var(--choice-columns, minmax(0, 1fr));
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.15em 0.55em;
    align-items: center;
    align-content: center;
    line-height: 1.2;
  }
  .letter {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: 0.08em solid var(--line-strong);
    border-radius: 0.35em;
  }
  .text {
    overflow-wrap: anywhere;
  }
  .text:last-child {
    grid-row: span 2;
  }
  .mine {
    padding: 0 0.4em;
    border: 1px solid;
    border-radius: 0.35em;
    font-size: 0.8em;
    white-space: nowrap;
  }
  .share {
    white-space: nowrap;
  }
  .share .muted {
    margin-left: 0.3em;
    font-size: 0.8em;
  }
  i {
    grid-column: 2 / -1;
    min-width: 2px;
    height: 0.65em;
    border-radius: 0.15em;
    background: var(--accent);
    transform-origin: left;
    animation: grow 0.7s var(--ease);
  }
  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
</style>
