<script lang="ts">
  import { t as advice } from '../advice.messages.ts';
  import { factsOf } from '../advice.ts';
  import { formatChange, formatCost, formatValue } from '../figures.ts';
  import type { Guide } from '../guides.ts';
  import { judgementHeadline } from '../judgement.ts';
  import Tiles from '../Tiles.svelte';
  import type { Summary } from './documents.ts';
  import { t } from './review.messages.ts';

  const PARTS = ['luck', 'skill', 'other'] as const;

  let { review, seat, guide }: { review: Summary; seat: number; guide: Guide } = $props();
  const { measure, approximate } = $derived(review);
  const result = $derived(review.seats[seat]);
  const opening = $derived(review.steps.nodes.find(({ choice }) => choice)?.choice);
</script>

{#if result}
  {const { decisions, realDecisions, realMistakes, costs, standing } = $derived(result)}
  {#if decisions === 0}
    <p><b>{t.noDecisions}</b></p>
  {:else}
    <div>
      <p class="headline">{judgementHeadline(result)}</p>
      <p>
        {#if realMistakes > 0}{t.flawed(
            realMistakes,
            costs.map(({ measure, cost }) => formatCost(measure, cost)),
          )}
        {:else}{t.flawless}{/if}
        {#if costs.some((cost) => cost.measure !== measure)}{t.leftAlone}{/if}
        {#if decisions > realDecisions}<span class="muted">{t.leftOut(decisions - realDecisions)}</span>{/if}
      </p>
    </div>
  {/if}
  <Tiles
    tiles={[
      { label: t.expected, value: formatValue(measure, standing.expected) },
      ...PARTS.map((part) => ({
        label: t[part],
        value: formatChange(measure, standing[part]),
      })),
    ]}
  />
  <p class="small muted">
    {t.account(
      advice[measure],
      formatValue(measure, standing.expected),
      formatValue(measure, standing.prospect),
    )}
    {#if measure === 'TURNS'}<b>{t.fewer}</b>
    {:else if PARTS.some((part) => Math.abs(standing[part]) > 1)}{t.beyondWhole}{/if}
    {opening && guide.assumption?.(factsOf(opening.advice))}
    {#if approximate}<b>{advice.approximate}</b>{/if}
  </p>
{/if}

<style>
  .headline {
    font-size: var(--text-l);
    font-weight: 700;
    line-height: 1.3;
  }
</style>
