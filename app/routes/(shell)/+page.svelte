<script lang="ts">
  import { goto } from '$app/navigation';
  import { graphql, query } from '$lib/api/index.ts';
  import { lessonPath } from '$lib/lessons/paths.ts';
  import { homePath } from '$lib/shell/nav.ts';

  const current = query(
    graphql(`
      query CurrentLesson {
        currentLesson {
          id
          canRun
        }
      }
    `),
  );

  // Whoever is in the middle of a lesson lands in it, on any device.
  $effect(() => {
    const lesson = current.data?.currentLesson;
    // The header is already on show, and its menu may be open.
    const options = { replaceState: true, keepFocus: true };
    if (current.data || current.error) goto(lesson ? lessonPath(lesson) : homePath(), options);
  });
</script>
