<script lang="ts">
  import HomeworkDebrief from '$lib/homework/debrief/HomeworkDebrief.svelte';
  import SignedIn from '$lib/shell/SignedIn.svelte';

  let { params } = $props();
</script>

<SignedIn><HomeworkDebrief id={params.id} /></SignedIn>
