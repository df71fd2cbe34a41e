<script lang="ts">
  import CourseScope from '$lib/courses/CourseScope.svelte';

  let { children } = $props();
</script>

<CourseScope>{@render children()}</CourseScope>
