<!-- @component When a piece of homework opens or is due, in the reader's zone, and how long that leaves. -->
<script lang="ts">
  import type { Standing, Terms } from './documents.ts';
  import { t } from './homework.messages.ts';
  import { formatMoment, formatWait, minutesUntil } from './times/format.ts';

  const SOON_MINUTES = 24 * 60;

  /** With `work`, the due time is that student's own. */
  let { terms, work }: { terms: Terms; work?: Standing | null } = $props();
  const dueAt = $derived(work?.dueAt ?? terms.dueAt);
  const minutes = $derived(dueAt ? minutesUntil(dueAt) : 0);
  const closed = $derived(work?.closed ?? terms.status === 'CLOSED');
  const pressing = $derived(
    minutes < SOON_MINUTES && (work?.status === 'NOT_STARTED' || work?.status === 'STARTED'),
  );
</script>

<span>
  {#if !dueAt}
    {t.noDates}
  {:else if closed}
    {(minutes > 0 ? t.closedEarly : t.wasDue)(formatMoment(dueAt))}
  {:else}
    {#if terms.status === 'SCHEDULED' && terms.opensAt}{t.opens(formatMoment(terms.opensAt))}<br />{/if}
    {t.due(formatMoment(dueAt))} <span class={['wait', { pressing }]}>({formatWait(minutes)})</span>
  {/if}
</span>

<style>
  .wait {
    white-space: nowrap;
  }

  .pressing {
    color: var(--warning);
    font-weight: 600;
  }
</style>
