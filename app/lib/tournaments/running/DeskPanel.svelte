<!-- @component A lesson's newest tournament on the teacher's desk, and the way to open one. -->
<script lang="ts">
  import type { Lesson } from '../../lessons/documents.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Lazy from '../../ui/states/Lazy.svelte';
  import { t as shared } from '../tournaments.messages.ts';
  import { t } from './running.messages.ts';

  let { lesson }: { lesson: Lesson } = $props();
  const { tournament, closedAt } = $derived(lesson);
  let asking = $state(false);
</script>

{#if tournament || !closedAt}
  <Panel title={shared.tournament}>
    {#snippet actions()}
      {#if !closedAt && tournament?.closedAt !== null}
        <Button icon="trophy" onclick={() => (asking = true)}>{t.newTournament}</Button>
      {/if}
    {/snippet}
    {#if tournament}
      {#key tournament.id}
        <Lazy load={() => import('./OnDesk.svelte')} props={{ id: tournament.id, repeatable: !closedAt }} />
      {/key}
    {/if}
  </Panel>
{/if}
<Dialog bind:open={asking} title={t.newTournament}>
  <Lazy
    load={() => import('./OpenForm.svelte')}
    props={{ lessonId: lesson.id, onopened: () => void (asking = false) }}
  />
</Dialog>
