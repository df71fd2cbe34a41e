<script lang="ts">
  import SignedIn from '$lib/shell/SignedIn.svelte';
  import Seat from './Seat.svelte';

  let { params } = $props();
</script>

<SignedIn><Seat id={params.id} /></SignedIn>
