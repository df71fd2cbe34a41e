<script lang="ts">
  import { t } from '$lib/games/games.messages.ts';
  import Invitations from '$lib/games/lists/Invitations.svelte';
  import LiveGame from '$lib/games/table/LiveGame.svelte';
  import { otherPlayers } from '$lib/games/outcome.ts';
  import { opened, runningGames } from '$lib/games/lists/running.svelte.ts';
  import { isInvitation, isSeated } from '$lib/games/lists/summary.ts';
  import { inbox } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';

  let { params } = $props();
  const running = runningGames();
  const others = $derived(running.data?.filter(({ id }) => id !== params.id) ?? []);
  const waiting = $derived(
    [
      ...inbox.of('MOVE').map(({ game }) => game),
      ...others.filter((game) => isSeated(game) && !opened.has(game.id)),
    ].find((game) => game.id !== params.id && !isInvitation(game)),
  );
</script>

<LiveGame id={params.id} />

<!-- Under the table, so that nothing moves beneath the thumb of someone who is playing. -->
<div class="stack">
  <Invitations games={others} />
  {#if waiting}
    <Notice icon="inbox">
      <p class="spread">
        <b>{t.anotherGame(otherPlayers(waiting))}</b>
        <Button size="small" variant="primary" href="/game/{waiting.id}">{t.open}</Button>
      </p>
    </Notice>
  {/if}
</div>

<style>
  div {
    position: sticky;
    bottom: var(--space-2);
    max-width: 50rem;
    margin: var(--space-3) auto 0;
  }
</style>
