<script lang="ts">
  import RunLesson from '$lib/lessons/RunLesson.svelte';
  import Desk from './Desk.svelte';

  let { params } = $props();
</script>

<RunLesson id={params.id}>
  {#snippet children(lesson)}<Desk {lesson} />{/snippet}
</RunLesson>
