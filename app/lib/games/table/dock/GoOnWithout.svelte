<!-- @component For the starter, while the game waits for someone who has not answered. -->
<script lang="ts">
  import { mutation } from '../../../api/index.ts';
  import Button from '../../../ui/Button.svelte';
  import { t } from '../../games.messages.ts';
  import { Uninvite } from '../../mutations.ts';
  import { justAppeared } from '../double-tap.svelte.ts';

  let { gameId, playerId }: { gameId: string; playerId: string } = $props();
  const uninvite = mutation(Uninvite);
  const settling = justAppeared();
</script>

<Button
  size="small"
  busy={settling.current || uninvite.pending}
  onclick={() => uninvite.run({ gameId, playerId })}
>
  {t.goOnWithout}
</Button>
