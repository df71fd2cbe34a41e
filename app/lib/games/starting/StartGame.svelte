<!-- @component A game's own start form. -->
<script lang="ts">
  import Lazy from '../../ui/states/Lazy.svelte';
  import { entryFor } from '../registry.ts';
  import WithKind from '../rules/WithKind.svelte';

  let { kind }: { kind: string } = $props();
  const { startForm } = $derived(entryFor({ kind }));
</script>

{#if startForm}
  <WithKind {kind}>{#snippet children(game)}<Lazy load={startForm} props={{ game }} />{/snippet}</WithKind>
{/if}
