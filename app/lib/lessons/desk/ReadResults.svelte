<script lang="ts">
  import { inbox, mutation } from '../../api/index.ts';
  import { AcknowledgeAll } from '../../games/mutations.ts';
  import Button from '../../ui/Button.svelte';
  import { t } from '../running.messages.ts';

  let { lessonId }: { lessonId: string } = $props();
  const readAll = mutation(AcknowledgeAll);
</script>

{#if inbox.of('ACKNOWLEDGE_RESULT').some(({ game }) => game.lessonId === lessonId)}
  <Button size="small" variant="ghost" icon="check" busy={readAll.pending} onclick={() => readAll.run({})}>
    {t.readAll}
  </Button>
{/if}
