<!-- @component Follows one of a lesson's questions for the room, without buttons. -->
<script lang="ts">
  import { live } from '../api/index.ts';
  import Loaded from '../ui/states/Loaded.svelte';
  import { QuestionsSubscription } from './documents.ts';
  import QuestionBoard from './QuestionBoard.svelte';

  let { id, lesson }: { id: string; lesson: { id: string; participantCount: number } } = $props();
  const feed = live(QuestionsSubscription, () => ({ id: lesson.id }));
</script>

<Loaded from={feed}>
  {#snippet children({ lesson: { questions } })}
    {#each questions.filter((asked) => asked.id === id) as question (question.id)}
      <QuestionBoard {question} {lesson} controls={false} />
    {/each}
  {/snippet}
</Loaded>
