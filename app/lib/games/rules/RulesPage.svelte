<!-- @component A game's rules in full. Without `setup` they are the standard ones. -->
<script lang="ts">
  import Lazy from '../../ui/states/Lazy.svelte';
  import { entryFor } from '../registry.ts';
  import HouseRules from './HouseRules.svelte';
  import type { Rules, Setup } from './setup.ts';
  import WithKind from './WithKind.svelte';

  let { kind, setup }: { kind: string; setup?: Setup } = $props();
  const entry = $derived(entryFor({ kind }));
</script>

{#snippet page(rules: Rules)}
  {#key entry.kind}<Lazy load={entry.rulesPage} props={{ rules }} />{/key}
{/snippet}

{#if setup}
  <HouseRules {setup} named />
  {@render page(setup.rules)}
{:else}
  <WithKind {kind}>{#snippet children({ standard })}{@render page(standard)}{/snippet}</WithKind>
{/if}
