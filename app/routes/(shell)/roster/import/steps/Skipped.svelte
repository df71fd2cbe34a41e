<!-- @component What was passed over, each row with the way to take it in after all. -->
<script lang="ts">
  import { common } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { t as importTexts } from '../import.messages.ts';
  import { type StepProps, withRows } from '../import.ts';
  import { skipReasons, t } from '../reading.messages.ts';

  const STEP = 50;

  let { preview, corrections, busy, oncorrect }: StepProps = $props();
  const { skipped, headerRow } = $derived(preview);
  let shown = $state(STEP);
</script>

{#if skipped.length > 0}
  <Panel>
    <details>
      <summary><b>{t.skipped(skipped.length)}</b></summary>
      <ul class="plain small">
        {#each skipped.slice(0, shown) as { key, row, sheet, text, reason } (key ?? `sheet ${text}`)}
          <li class="spread">
            <span>
              {#if row}<b>{importTexts.place(row, sheet)}</b>{/if}
              <bdi>{text}</bdi> <span class="muted">({skipReasons[reason]})</span>
            </span>
            {#if key && reason !== 'REPEATED' && (reason !== 'TITLE' || (row ?? 0) > headerRow)}
              <Button
                size="small"
                label={t.keepOf(text)}
                disabled={busy}
                onclick={() => oncorrect(withRows(corrections, { key, leaveOut: false }))}
              >
                {t.keep}
              </Button>
            {/if}
          </li>
        {/each}
      </ul>
      {#if shown < skipped.length}<Button onclick={() => (shown += STEP)}>{common.showMore}</Button>{/if}
    </details>
  </Panel>
{/if}

<style>
  li {
    margin-top: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
