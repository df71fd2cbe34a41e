<!-- @component A strategy to read. `marked` is a line from 1, or null for what happens otherwise. -->
<script lang="ts">
  import type { AnsweredLine } from './lines.ts';
  import Sentences from './Sentences.svelte';
  import Worded from './Worded.svelte';

  let { kind, lines, marked }: { kind: string; lines: readonly AnsweredLine[]; marked?: number | null } = $props();
</script>

<Worded {kind}>{#snippet children(wording)}<Sentences {wording} {lines} {marked} />{/snippet}</Worded>
