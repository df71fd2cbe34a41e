<script lang="ts">
  import SignedIn from '$lib/shell/SignedIn.svelte';
  import Projected from './Projected.svelte';

  let { params } = $props();
</script>

<SignedIn>
  {#key params.id}<Projected id={params.id} />{/key}
</SignedIn>
