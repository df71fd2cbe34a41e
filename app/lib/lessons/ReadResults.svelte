<script lang="ts">
  import { inbox, mutation } from '../api/index.ts';
  import { AcknowledgeAll } from '../games/mutations.ts';
  import Button from '../ui/Button.svelte';
  import { t } from './running.messages.ts';

  const readAll = mutation(AcknowledgeAll);
</script>

{#if inbox.of('ACKNOWLEDGE_RESULT').length > 0}
  <Button size="small" variant="ghost" icon="check" busy={readAll.pending} onclick={() => readAll.run({})}>
    {t.readAll}
  </Button>
{/if}
