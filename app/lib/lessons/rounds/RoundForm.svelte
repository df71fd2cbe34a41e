<script lang="ts">
  import { games } from '../../games/registry.ts';
  import { gameKinds } from '../../games/rules/kinds.ts';
  import Loaded from '../../ui/states/Loaded.svelte';
  import type { Lesson } from '../documents.ts';
  import RoundFields from './RoundFields.svelte';

  let props: { lesson: Lesson; projected?: boolean; onstarted?: () => void } = $props();
  const kinds = gameKinds();
  // Phones can play only the games that the app has a table for.
  const offered = $derived(
    games.flatMap(
      ({ kind }) => kinds.data?.find((each) => each.kind === kind && each.seatings.length > 0) ?? [],
    ),
  );
</script>

<Loaded from={kinds}>
  {#if offered[0]}<RoundFields {...props} kinds={offered} first={offered[0]} />{/if}
</Loaded>
