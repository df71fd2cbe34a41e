<!-- @component Hands its content the words for a game's strategies. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fetched from '../games/Fetched.svelte';
  import { entryFor } from '../games/registry.ts';
  import Notice from '../ui/states/Notice.svelte';
  import { t } from './strategies.messages.ts';
  import type { StrategyWording } from './wording.ts';

  let { kind, children }: { kind: string; children: Snippet<[StrategyWording]> } = $props();
  const load = $derived(entryFor({ kind }).written);
</script>

{#if load}<Fetched {load} {children} />{:else}<Notice>{t.unknownGame}</Notice>{/if}
