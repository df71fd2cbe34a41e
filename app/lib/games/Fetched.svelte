<!-- @component Fetches one of an entry's parts, and hands it to its content. -->
<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import { Refusal } from '../api/refusal.ts';
  import Loading from '../ui/states/Loading.svelte';
  import Refused from '../ui/states/Refused.svelte';

  let { load, children }: { load: () => Promise<{ default: Part }>; children: Snippet<[Part]> } = $props();
  // Every frame of a game gives `load` anew. Only another function is a reason to fetch again.
  const loader = $derived(load);
</script>

{#await loader()}
  <Loading />
{:then { default: part }}
  {@render children(part)}
{:catch}
  <Refused error={new Refusal('OFFLINE')} retry={() => location.reload()} />
{/await}
