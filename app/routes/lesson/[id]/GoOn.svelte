<!-- @component Under a result. Reading it is what brings on the next game, so the count runs only while it is in view. -->
<script lang="ts">
  import { inbox, mutation } from '$lib/api/index.ts';
  import { justAppeared } from '$lib/games/table/double-tap.svelte.ts';
  import { Acknowledge } from '$lib/games/mutations.ts';
  import type { GameFields } from '$lib/games/fields.ts';
  import InboxFeed from '$lib/shell/InboxFeed.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { untrack } from 'svelte';
  import { t } from './place.messages.ts';

  const READING_SECONDS = 5;

  interface Props {
    game: GameFields;
    isLast: boolean;
    /** A later game of the viewer's has ended too. */
    isBehind: boolean;
    /** Under a replay it shows nothing, and goes on only for the next game's clock. */
    replaying: boolean;
  }

  let { game, isLast, isBehind, replaying }: Props = $props();
  const acknowledge = mutation(Acknowledge, { prefersSocket: true });
  let left = $state(READING_SECONDS);
  let staying = $state(false);
  let choseToStay = $state(false);
  const settling = justAppeared();

  /** Games that ended after this one, while a bot or the clock moved for the viewer. */
  const missed = $derived(
    inbox
      .of('ACKNOWLEDGE_RESULT')
      .map((task) => task.game)
      .filter(({ id, lessonId }) => lessonId === game.lessonId && id > game.id),
  );

  async function goOn() {
    staying = true;
    // The game on show goes last, or the others would flash past.
    for (const { id } of [...missed, game]) if (!(await acknowledge.run({ gameId: id }))) return;
  }

  $effect(() => {
    if (staying || replaying) return;
    const timer = setInterval(() => document.hidden || --left > 0 || goOn(), 1000);
    return () => clearInterval(timer);
  });

  // A result can be read later, and the next game's clock does not wait.
  const clockRuns = $derived(
    inbox
      .of('MOVE')
      .some(({ game: next }) => next.deadline && next.lessonId === game.lessonId && next.id > game.id),
  );
  $effect(() => {
    if (clockRuns) untrack(goOn);
  });
</script>

<!-- Most results need nothing of the inbox, and a lecture hall's worth of them would keep the server busy. -->
{#if isBehind || choseToStay || game.turnSeconds !== null}<InboxFeed />{/if}

{#if !replaying}
  <div>
    {#if missed.length > 0}
      <p>
        {t.missed(
          missed.length,
          missed.filter(({ winner, players }) => winner?.isViewer && players.length > 1).length,
        )}
      </p>
    {/if}
    <Button size="large" variant="primary" busy={settling.current || acknowledge.pending} onclick={goOn}>
      {missed.length > 0 ? t.catchUp : isLast ? t.goOn : t.nextGame}
    </Button>
    <Button size="large" disabled={staying} onclick={() => (staying = choseToStay = true)}>{t.stay}</Button>
    <p class="small muted number">
      {#if !staying}{t.goesOnIn(left)}{:else if inbox.of('MOVE').length > 0}{t.nextWaits}{/if}
    </p>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 15rem));
    gap: var(--space-2) var(--space-3);
    justify-content: center;
  }

  p {
    grid-column: 1 / -1;
    min-height: 1.5em;
    text-align: center;
  }
</style>
