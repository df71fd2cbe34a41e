<!-- @component A lesson, live, for whoever runs it. A participant is sent to their own page. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Snippet } from 'svelte';
  import { live } from '../api/index.ts';
  import Loaded from '../ui/states/Loaded.svelte';
  import { type Lesson, LessonSubscription } from './documents.ts';
  import { lessonPath } from './paths.ts';

  let { id, children: content }: { id: string; children: Snippet<[Lesson]> } = $props();
  const feed = live(LessonSubscription, () => ({ id }));

  $effect(() => {
    if (feed.data?.lesson.canRun === false) goto(lessonPath(feed.data.lesson), { replaceState: true });
  });
</script>

<Loaded from={feed}>
  {#snippet children({ lesson })}
    {#if lesson.canRun}{@render content(lesson)}{/if}
  {/snippet}
</Loaded>
