<!-- @component Fetches a component when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { type Component, untrack } from 'svelte';
  import { Refusal } from '../../api/refusal.ts';
  import Loading from './Loading.svelte';
  import Refused from './Refused.svelte';

  interface Own {
    load: () => Promise<{ default: Component<Props> }>;
    props: NoInfer<Props>;
    /** Takes no room until it has come. */
    quiet?: boolean;
  }

  let { load, props, quiet = false }: Own = $props();
  const loading = untrack(() => load());
</script>

{#await loading}
  {#if !quiet}<Loading />{/if}
{:then { default: Content }}
  <Content {...props} />
{:catch}
  <!-- Browsers remember a failed import until the page is loaded again. -->
  <Refused error={new Refusal('OFFLINE')} retry={() => location.reload()} />
{/await}
