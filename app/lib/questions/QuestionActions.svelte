<script lang="ts">
  import { mutation } from '../api/index.ts';
  import Button from '../ui/Button.svelte';
  import { type Question, RevealQuestion, ShowQuestion } from './documents.ts';
  import { t } from './questions.messages.ts';

  let { question }: { question: Question } = $props();
  const revealing = mutation(RevealQuestion);
  const showing = mutation(ShowQuestion);
  const { id: questionId, revealed, shown, predicts } = $derived(question);
</script>

<!-- Reveal keeps its place, so that a second click lands on nothing else. -->
<Button size="small" busy={showing.pending} onclick={() => showing.run({ questionId, shown: !shown })}>
  {shown ? t.putAway : t.show}
</Button>
{#if shown || !revealed}
  <Button
    size="small"
    variant={predicts ? 'secondary' : 'primary'}
    icon="eye"
    disabled={revealed}
    busy={revealing.pending}
    onclick={() => revealing.run({ questionId })}
  >
    {t.reveal}
  </Button>
{/if}
