<!-- @component What the plan's current step shows the room. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lesson } from '../../lessons/documents.ts';
  import { kindOf } from '../steps/index.ts';
  import { isOver } from './fields.ts';
  import { notePages, sendPress } from './pressing.svelte.ts';
  import { t } from './running.messages.ts';
  import Slide from './Slide.svelte';

  /** Without the projector's `view`, it is on the desk. */
  let { lesson, view }: { lesson: Lesson; view?: { names: boolean } } = $props();
  const run = $derived(lesson.planRun);
</script>

{#key `${run?.id}/${run?.position}`}
  {#if run?.step}
    {const { Stage } = $derived(kindOf(run.step))}
    {#if Stage}
      <Stage
        settings={run.step.settings}
        {lesson}
        {run}
        names={view?.names ?? true}
        projected={!!view}
        onpage={(page) => sendPress(lesson.id, run, 'TURN_PAGE', page)}
        onpages={(count) => untrack(() => notePages(run, count))}
      />
    {/if}
  {:else if run && isOver(run)}
    <Slide heading={t.thanks}><p><bdi>{run.title}</bdi></p></Slide>
  {/if}
{/key}
