<!-- @component How many places an entry has moved since the run before. -->
<script lang="ts">
  import type { Standing } from '../documents.ts';
  import { t } from './results.messages.ts';

  let { standing }: { standing: Standing } = $props();
  const { place, before } = $derived(standing);
  const gained = $derived(before ? before.place - place : 0);
</script>

{#if gained !== 0}
  <span class="number" role="img" aria-label={gained > 0 ? t.up(gained) : t.down(-gained)}>
    {gained > 0 ? '▲' : '▼'}{Math.abs(gained)}
  </span>
{/if}

<style>
  span {
    font-size: 0.8em;
    white-space: nowrap;
  }
</style>
