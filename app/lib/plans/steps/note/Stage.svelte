<script lang="ts">
  import Prose from '../../Prose.svelte';
  import Slide from '../../running/Slide.svelte';
  import type { StepStageProps } from '../kind.ts';
  import type { Note } from './step.ts';

  /** Roughly what fits at full size: so many letters in a line, and so many lines. A Chinese character is two wide. */
  const ROOM = { letters: 58, lines: 7 };

  let { settings }: StepStageProps<Note> = $props();

  const widthOf = (line: string) => line.length + (line.match(/[\u2e80-\uffef]/g)?.length ?? 0);
  const widths = $derived(settings.text.split('\n').filter(Boolean).map(widthOf));
  const linesAt = (size: number) =>
    widths.reduce((sum, width) => sum + Math.ceil((width * size) / ROOM.letters), 0);
  const size = $derived([1, 0.85, 0.7].find((each) => linesAt(each) * each <= ROOM.lines) ?? 0.6);
</script>

<Slide heading={settings.heading}>
  <div style:font-size="max(1rem, {size * 1.15}em)"><Prose text={settings.text} /></div>
</Slide>
