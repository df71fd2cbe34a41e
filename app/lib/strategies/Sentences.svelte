<script lang="ts">
  import type { AnsweredLine } from './lines.ts';
  import { otherwiseOf, sentenceOf, type StrategyWording } from './wording.ts';

  interface Props {
    wording: StrategyWording;
    lines: readonly AnsweredLine[];
    marked?: number | null;
    cut?: boolean;
  }

  let { wording, lines, marked, cut = false }: Props = $props();
</script>

{#snippet sentence(text: string, isMarked: boolean)}
  {#if isMarked}<mark>{text}</mark>{:else}{text}{/if}
{/snippet}

<div>
  {#if lines.length > 0}
    <ol>
      {#each lines as line, index (index)}
        <li>{@render sentence(sentenceOf(wording, line), marked === index + 1)}</li>
      {/each}
    </ol>
  {/if}
  {#if !cut}<p class="muted">{@render sentence(otherwiseOf(wording, lines.length), marked === null)}</p>{/if}
</div>

<style>
  ol,
  p {
    padding-left: 2em;
  }
  li {
    padding-bottom: 0.25em;
  }
  li::marker {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 600;
  }
  mark {
    padding: 0.1em 0.2em;
    border-radius: 0.25em;
    background: var(--warning-soft);
    color: var(--text);
    font-weight: 600;
  }
</style>
