<!-- @component A revealed question's chart, in the size of the type around it. -->
<script lang="ts">
  import type { Asked } from '../fields.ts';
  import { withUnit } from '../numbers.ts';
  import { t } from '../questions.messages.ts';
  import ChoiceBars from './ChoiceBars.svelte';
  import Histogram from './Histogram.svelte';

  let { question, mine = null }: { question: Asked; mine?: number | null } = $props();
  const { choices, counts, distribution } = $derived(question);
  const flag = (name: string, value: number) => ({ label: `${name} ${withUnit(question, value)}`, value });
</script>

{#if choices}
  <ChoiceBars {choices} {counts} {mine} />
{:else if distribution}
  <Histogram
    {question}
    marks={[
      flag(t.median, distribution.median),
      ...(mine === null ? [] : [{ ...flag(t.you, mine), dashed: true }]),
    ]}
  />
{:else}
  <p class="muted">{t.nobody}</p>
{/if}
