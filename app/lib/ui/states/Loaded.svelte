<!-- @component A query's or subscription's data, or else that it is loading or was refused. -->
<script lang="ts" generics="Data">
  import type { Snippet } from 'svelte';
  import type { Resource } from '../../api/query.svelte.ts';
  import Loading from './Loading.svelte';
  import Refused from './Refused.svelte';

  let { from, children }: { from: Resource<Data>; children: Snippet<[Data]> } = $props();
</script>

<!-- While the server is out of reach, what it last said is better than nothing. -->
{#if from.error && !(from.error.outcomeUnknown && from.data !== undefined)}
  <Refused error={from.error} retry={from.refresh} />
{:else if from.data !== undefined}
  {@render children(from.data)}
{:else}
  <Loading />
{/if}
