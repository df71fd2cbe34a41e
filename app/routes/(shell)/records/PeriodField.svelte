<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { setUrlParams, urlParam } from '$lib/ui/url-state.ts';
  import { t } from './period.messages.ts';
  import { isReversed } from './period.ts';
</script>

<div class="row" role="group" aria-label={t.period}>
  {#each ['from', 'to'] as const as end (end)}
    <TextField
      type="date"
      label={t[end]}
      max="2999-12-31"
      bind:value={() => urlParam(end), (day) => setUrlParams({ [end]: day })}
    />
  {/each}
  {#if urlParam('from') || urlParam('to')}
    <Button variant="ghost" icon="close" onclick={() => setUrlParams({ from: '', to: '' })}>
      {t.allTime}
    </Button>
  {/if}
</div>
{#if isReversed()}<Notice tone="danger">{t.reversed}</Notice>{/if}

<style>
  .row {
    align-items: end;
  }
</style>
