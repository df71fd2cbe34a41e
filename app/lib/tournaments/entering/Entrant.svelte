<!-- @component A tournament as a student has it: the editor, the wait, and then their result. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import Empty from '../../ui/states/Empty.svelte';
  import type { Tournament } from '../documents.ts';
  import Scoring from '../Scoring.svelte';
  import Terms from '../Terms.svelte';
  import { t } from './entering.messages.ts';
  import EntryForm from './EntryForm.svelte';
  import OwnResult from './OwnResult.svelte';
  import TopOfField from './TopOfField.svelte';

  /** With `unspoilt` the result waits for a tap, since the projector is about to reveal it. */
  let { tournament, unspoilt = false }: { tournament: Tournament; unspoilt?: boolean } = $props();
  const { id, status } = $derived(tournament);
  let asked = $state(false);

  $effect(() => {
    if (status === 'SCORED') announce(t.resultsAreIn);
  });
</script>

<Terms {tournament} />
{#if status === 'SCORING'}
  <Panel><Scoring progress={tournament.progress} /></Panel>
{:else if status === 'OPEN'}
  <EntryForm {tournament} />
{:else if unspoilt && !asked}
  <Panel>
    <Empty icon="trophy" title={t.resultsAreIn} hint={t.watchScreen}>
      <Button variant="primary" onclick={() => (asked = true)}>{t.showMine}</Button>
    </Empty>
  </Panel>
{:else}
  <OwnResult {id} kind={tournament.setup.kind} />
  <TopOfField {id} kind={tournament.setup.kind} />
{/if}
