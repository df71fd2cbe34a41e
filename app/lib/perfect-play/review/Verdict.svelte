<script lang="ts">
  import { t as advice } from '../advice.messages.ts';
  import { formatChange, formatCost, formatValue } from '../figures.ts';
  import Tiles from '../Tiles.svelte';
  import type { Summary } from './documents.ts';
  import { t } from './review.messages.ts';

  let { review, seat }: { review: Summary; seat: number } = $props();
  const { measure, approximate } = $derived(review);
  const result = $derived(review.seats[seat]);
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
      ...(['luck', 'skill', 'other'] as const).map((part) => ({
        label: t[part],
        value: formatChange(measure, standing[part]),
      })),
    ]}
  />
  <p class="small muted">
    {t.account(advice[measure], formatValue(measure, standing.prospect))}
    {#if measure === 'TURNS'}<b>{t.fewer}</b>{/if}
    {#if approximate}<b>{advice.approximate}</b>{/if}
  </p>
{/if}
