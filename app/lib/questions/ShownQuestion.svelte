<!-- @component The projector's scene while a question is shown. -->
<script lang="ts">
  import type { Lesson } from '../lessons/documents.ts';
  import { leadsWith } from '../plans/running/fields.ts';
  import QuestionBoard from './QuestionBoard.svelte';

  let { lesson }: { lesson: Lesson } = $props();
</script>

{#if lesson.shownQuestion}
  {#key lesson.shownQuestion.id}<QuestionBoard
      question={lesson.shownQuestion}
      {lesson}
      controls={!leadsWith(lesson, lesson.shownQuestion.id)}
    />{/key}
{/if}
