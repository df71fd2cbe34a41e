<script lang="ts">
  import { t as advice } from '../advice.messages.ts';
  import { factsOf } from '../advice.ts';
  import { formatChange, formatCost, formatValue } from '../figures.ts';
  import type { Guide } from '../guides.ts';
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
  {const { decisions, mistakes, standing } = $derived(result)}
  <p>
    <b>
      {#if mistakes > 0}{t.flawed(mistakes, decisions, formatCost(measure, Math.abs(standing.skill)))}
      {:else if decisions > 0}{t.flawless(decisions)}
      {:else}{t.noDecisions}{/if}
    </b>
  </p>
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
