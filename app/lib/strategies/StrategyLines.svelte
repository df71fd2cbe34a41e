<!-- @component A strategy to read. -->
<script lang="ts">
  import type { AnsweredLine } from './lines.ts';
  import Sentences from './Sentences.svelte';
  import Worded from './Worded.svelte';

  interface Props {
    kind: string;
    lines: readonly AnsweredLine[];
    /** A line from 1, or null for what happens otherwise. */
    marked?: number | null;
    /** These are only its first lines, so nothing is said of what happens otherwise. */
    cut?: boolean;
  }

  let { kind, ...shown }: Props = $props();
</script>

<Worded {kind}>{#snippet children(wording)}<Sentences {wording} {...shown} />{/snippet}</Worded>
