<!-- @component Hands its content what the server declares of a game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { type GameKind, gameKinds } from './kinds.ts';

  let { kind, children: content }: { kind: string; children: Snippet<[GameKind]> } = $props();
  const kinds = gameKinds();
  const found = $derived(kinds.data?.find((each) => each.kind === kind));
</script>

<Loaded from={kinds}>
  {#if found}{#key found}{@render content(found)}{/key}{/if}
</Loaded>
