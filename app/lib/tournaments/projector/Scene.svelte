<!-- @component A lesson's newest tournament on its projector. -->
<script lang="ts">
  import type { StageProps } from '../../lessons/stage.ts';
  import KeyedStage from './KeyedStage.svelte';

  let { lesson, view }: StageProps = $props();
  const id = $derived(lesson.tournament?.id);
</script>

{#if id}{#key id}<KeyedStage
      {id}
      names={view.names}
      people={lesson.participantCount}
      repeatable={!lesson.closedAt}
    />{/key}{/if}
