<script lang="ts">
  import { goto } from '$app/navigation';
  import { inbox, session } from '$lib/api/index.ts';
  import { t } from '$lib/games/games.messages.ts';
  import Invitations from '$lib/games/lists/Invitations.svelte';
  import { opened, runningGames } from '$lib/games/lists/running.svelte.ts';
  import { isInvitation, isSeated, pathOf } from '$lib/games/lists/summary.ts';
  import WaitingGame from '$lib/games/lists/WaitingGame.svelte';
  import LiveGame from '$lib/games/table/LiveGame.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { untrack } from 'svelte';

  let { params } = $props();
  const running = runningGames(() => params.id);
  const others = $derived(running.data ?? []);
  const invitation = $derived(others.find(isInvitation));
  const unseen = $derived(
    others.filter((game) => isSeated(game) && !isInvitation(game) && !opened.has(game.id)),
  );
  const due = $derived(
    inbox
      .of('MOVE')
      .map(({ game }) => game)
      .filter((game) => game.id !== params.id && !isInvitation(game)),
  );
  const waiting = $derived(due.find(({ deadline }) => deadline) ?? due[0] ?? unseen[0]);

  // A result can be read later, and a clock does not wait.
  $effect(() => {
    const mayBePlayingHere = inbox.onShow?.id !== params.id || inbox.onShow.isPlayed;
    const timed = unseen.find(
      ({ deadline, turn, startedBy }) => deadline && turn?.isViewer && startedBy.id !== session.user?.id,
    );
    if (!timed || mayBePlayingHere) return;
    opened.add(timed.id);
    untrack(() => toast(t.openedForClock, 'info'));
    goto(pathOf(timed));
  });
</script>

<!-- One at a time, and above the table, since the moves have the foot of the screen. -->
{#if invitation && !waiting?.deadline}
  <div><Invitations games={[invitation]} /></div>
{:else if waiting}
  <WaitingGame game={waiting} />
{/if}

<LiveGame id={params.id} />

<style>
  div {
    position: sticky;
    top: var(--space-1);
    z-index: 5;
    max-width: 50rem;
    margin: 0 auto var(--space-3);
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
