<script lang="ts">
  import Lazy from '../../../ui/states/Lazy.svelte';
  import type { StepStageProps } from '../kind.ts';
  import type { TournamentSettings } from './step.ts';

  let { lesson, run, names, projected, onpages }: StepStageProps<TournamentSettings> = $props();
  // One that the teacher has deleted has nothing to show.
  const id = $derived(lesson.tournament ? run.subjectIds[0] : undefined);

  let counted = $state<number>();

  // While the results are on their way, a press turns a page and does not leave the step.
  $effect(() => onpages(id && run.phase === 'DONE' ? (counted ?? 2) : 1));
</script>

{#if id}
  {#key id}
    <div class={{ felt: !projected, 'on-desk': !projected }}>
      <Lazy
        load={() => import('../../../tournaments/projector/Stage.svelte')}
        props={{
          id,
          names,
          people: lesson.participantCount,
          page: run.page,
          onpages: (count: number) => void (counted = count),
        }}
      />
    </div>
  {/key}
{/if}

<style>
  .on-desk {
    padding: var(--space-4);
    border-radius: var(--radius);
  }
</style>
