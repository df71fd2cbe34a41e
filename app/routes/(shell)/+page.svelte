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
    if (current.data || current.error) goto(lesson ? lessonPath(lesson) : homePath(), { replaceState: true });
  });
</script>
