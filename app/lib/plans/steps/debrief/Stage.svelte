<script lang="ts">
  import { EARLIER } from '../../../debrief/comparing/documents.ts';
  import Debrief from '../../../debrief/Debrief.svelte';
  import Empty from '../../../ui/states/Empty.svelte';
  import type { StepStageProps } from '../kind.ts';
  import { t } from '../steps.messages.ts';
  import type { DebriefSettings } from './settings.ts';

  let { settings, lesson, run, names, projected, onpage, onpages }: StepStageProps<DebriefSettings> =
    $props();
  const roundId = $derived(run.subjectIds[0]);
  const beside = $derived(settings.beside === 'EARLIER_ROUNDS' ? EARLIER : run.subjectIds[1]);

  $effect(() => {
    if (!roundId) onpages(1);
  });
</script>

{#if roundId}
  {#key roundId}
    <Debrief
      lessonId={lesson.id}
      {roundId}
      {names}
      {projected}
      topics={settings.topics}
      {beside}
      page={run.page}
      {onpage}
      {onpages}
    />
  {/key}
{:else}
  <Empty icon="chart" title={t.noRound} />
{/if}
