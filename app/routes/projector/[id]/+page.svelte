<script lang="ts">
  import RunLesson from '$lib/lessons/RunLesson.svelte';
  import InboxFeed from '$lib/shell/InboxFeed.svelte';
  import SignedIn from '$lib/shell/SignedIn.svelte';
  import Projector from './Projector.svelte';

  let { params } = $props();
</script>

<SignedIn>
  <InboxFeed />
  <RunLesson id={params.id}>
    {#snippet children(lesson)}<Projector {lesson} />{/snippet}
  </RunLesson>
</SignedIn>
