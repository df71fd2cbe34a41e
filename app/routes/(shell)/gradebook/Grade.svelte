<!-- @component One cell. Each state has a shape of its own, and words for screen readers. -->
<script lang="ts">
  import { formatMark } from '$lib/homework/words.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { IconName } from '$lib/ui/icons.ts';
  import { t } from './gradebook.messages.ts';
  import type { GradeState } from './gradebook.ts';

  const ICONS: Partial<Record<GradeState, IconName>> = {
    OVERRIDDEN: 'edit',
    EXCUSED: 'shield',
    PRESENT: 'check',
    ABSENT: 'close',
    NOT_DUE: 'clock',
  };

  let {
    state,
    score = null,
    explained,
  }: { state: GradeState; score?: number | null; explained?: boolean } = $props();
  const icon = $derived(ICONS[state]);
  const hasFigure = $derived(score !== null && state !== 'PRESENT' && state !== 'ABSENT');
</script>

<span class={['grade', state]} title={explained || state === 'MARKED' ? undefined : t[state]}>
  {#if icon}<Icon name={icon} size="1rem" />{:else if state === 'NOT_SET'}<span aria-hidden="true">
      –
    </span>{/if}
  {#if hasFigure}{formatMark(score)}{/if}
  {#if state !== 'MARKED'}<span class={explained ? 'muted' : 'sr-only'}>{t[state]}</span>{/if}
</span>

<style>
  .grade {
    position: relative;
    display: inline-flex;
    gap: var(--space-1);
    align-items: center;
    vertical-align: middle;
    font-variant-numeric: tabular-nums;
  }

  .NOT_DUE,
  .NOT_SET {
    color: var(--muted);
  }

  .OVERRIDDEN,
  .EXCUSED {
    color: var(--info);
  }

  .PRESENT {
    color: var(--accent);
  }

  .ABSENT {
    color: var(--danger);
  }
</style>
