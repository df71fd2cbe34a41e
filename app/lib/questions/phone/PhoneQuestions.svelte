<script lang="ts">
  import type { OwnQuestion } from './answering.svelte.ts';
  import QuestionCard from './QuestionCard.svelte';

  let { questions, playing }: { questions: readonly OwnQuestion[]; playing: boolean } = $props();
</script>

<div>
  {#each questions as question (question.id)}<QuestionCard {question} {playing} />{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin-bottom: var(--space-3);
  }
</style>
