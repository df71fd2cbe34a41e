<!-- @component Hands its content a game's guide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fetched from '../games/Fetched.svelte';
  import { entryFor } from '../games/registry.ts';
  import type { Guide } from './guides.ts';

  let { kind, children }: { kind: string; children: Snippet<[Guide]> } = $props();
</script>

<Fetched load={entryFor({ kind }).guide} {children} />
