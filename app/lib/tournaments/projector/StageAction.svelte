<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { Tournament } from '../documents.ts';
  import { tournamentActions } from '../running/actions.svelte.ts';
  import { t } from '../running/running.messages.ts';

  interface Props {
    tournament: Tournament;
    repeatable: boolean;
    onrepeated?: (id: string) => void;
  }

  let { tournament, repeatable, onrepeated }: Props = $props();
  const actions = tournamentActions(() => tournament);

  async function again() {
    const id = await actions.runAgain();
    if (id) onrepeated?.(id);
  }
</script>

{#if tournament.status === 'OPEN'}
  <Button variant="primary" icon="trophy" busy={actions.pending} onclick={actions.close}>{t.close}</Button>
{:else if tournament.status === 'SCORED' && repeatable && !tournament.next}
  <Button size="small" icon="repeat" busy={actions.pending} onclick={again}>{t.again}</Button>
{/if}
