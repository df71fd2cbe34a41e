<!-- @component For the starter, while the game waits for someone who has not turned up. -->
<script lang="ts">
  import { mutation } from '../../../api/index.ts';
  import Button from '../../../ui/Button.svelte';
  import { confirm } from '../../../ui/overlays/confirm.svelte.ts';
  import { t } from '../../games.messages.ts';
  import type { Player } from '../../lists/summary.ts';
  import { Uninvite } from '../../mutations.ts';
  import { justAppeared } from '../double-tap.svelte.ts';

  let { gameId, player }: { gameId: string; player: Player } = $props();
  const uninvite = mutation(Uninvite);
  const settling = justAppeared();

  async function goOn() {
    const asked = { gameId, playerId: player.id };
    const question = { title: t.goOnTitle(player.name), body: t.goOnBody, action: t.goOnWithout };
    // An unanswered invitation costs nothing, so it needs no question.
    if (player.invitation || (await confirm(question))) await uninvite.run(asked);
  }
</script>

<Button size="small" busy={settling.current || uninvite.pending} onclick={goOn}>
  {t.goOnWithout}
</Button>
