<script lang="ts">
  import { page } from '$app/state';
  import CourseScope from '$lib/courses/CourseScope.svelte';
  import { courses } from '$lib/courses/current.svelte.ts';
  import UnprintedNotice from './cards/UnprintedNotice.svelte';
  import Parts from './Parts.svelte';

  let { children } = $props();
  /** The cards that wait to be printed are the viewer's, and the log is the server's. */
  const inCourse = $derived(!['/roster/cards', '/roster/audit'].includes(page.url.pathname));
</script>

<CourseScope bar={inCourse}>
  <Parts />
  {#if inCourse && courses.mayChange}<UnprintedNotice />{/if}
  {@render children()}
</CourseScope>
