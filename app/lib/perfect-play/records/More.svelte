<script lang="ts">
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';

  let { of: list }: { of: { data?: { hasMore: boolean }; loading: boolean; more(): unknown } } = $props();
</script>

{#if list.data?.hasMore}<Button busy={list.loading} onclick={list.more}>{common.showMore}</Button>{/if}
