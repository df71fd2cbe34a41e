<script lang="ts">
  import Prose from '../../Prose.svelte';
  import Slide from '../../running/Slide.svelte';
  import type { StepStageProps } from '../kind.ts';
  import type { Note } from './step.ts';

  let { settings }: StepStageProps<Note> = $props();
</script>

<Slide heading={settings.heading}>
  <div><Prose text={settings.text} /></div>
</Slide>

<style>
  div {
    font-size: 1.15em;
  }
</style>
