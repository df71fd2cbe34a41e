<script lang="ts">
  import CourseScope from '$lib/courses/CourseScope.svelte';
  import Editor from '$lib/plans/editing/Editor.svelte';
</script>

<CourseScope bar={false}><Editor plan={null} /></CourseScope>
