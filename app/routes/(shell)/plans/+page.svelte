<script lang="ts">
  import CourseScope from '$lib/courses/CourseScope.svelte';
  import Library from './Library.svelte';
</script>

<CourseScope><Library /></CourseScope>
