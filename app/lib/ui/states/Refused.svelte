<script lang="ts">
  import type { Refusal } from '../../api/refusal.ts';
  import { common } from '../../i18n/index.ts';
  import Button from '../Button.svelte';
  import Empty from './Empty.svelte';

  let { error, retry }: { error: Refusal; retry?: () => unknown } = $props();
  const final = $derived(error.code === 'NOT_FOUND' || error.code === 'FORBIDDEN');
</script>

<div role="alert">
  <Empty icon={final ? 'lock' : 'alert'} title={error.text}>
    {#if retry && !final}<Button icon="repeat" onclick={() => retry()}>{common.retry}</Button>{/if}
  </Empty>
</div>
