<script lang="ts">
  import { t as games } from '$lib/games/games.messages.ts';
  import type { Spectating } from '$lib/games/spectating/spectating.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { sound } from '$lib/ui/sound/sound.svelte.ts';
  import { namesAt, seatOf, type TableOnShow } from './documents.ts';
  import { t } from './live.messages.ts';

  let { table, spectating }: { table: TableOnShow | null; spectating: Spectating } = $props();
  const names = $derived(table ? namesAt(table) : []);
  const turn = $derived(table ? seatOf(table, table.game.turn) : -1);
  const winner = $derived(table ? seatOf(table, table.game.winner) : -1);

  let before: TableOnShow['game'] | undefined;
  $effect(() => {
    const game = table?.game;
    if (game && before?.id === game.id && before.version < game.version) {
      const cue = game.winner ? 'win' : spectating.cueOf?.(game, before);
      if (cue) sound.play(cue);
    }
    before = game;
  });
</script>

<section class={{ won: winner >= 0 }} aria-label={t.featured}>
  {#if table}
    {#key table.game.id}
      <div class="table">
        <div class="heading">
          <h3>{t.table(table.number)}</h3>
          {#if winner >= 0}
            <p class="winner">
              <Icon name="trophy" /> <bdi aria-hidden="true">{names[winner]}</bdi><span class="sr-only">
                {games.wonBy(names[winner] ?? '')}
              </span>
            </p>
          {:else}
            <p><bdi>{turn >= 0 ? games.turnOf(names[turn] ?? '') : games.abandoned}</bdi></p>
          {/if}
        </div>
        <spectating.Featured game={table.game} {names} {turn} {winner} />
      </div>
    {/key}
  {:else}
    <p class="muted empty">{t.noTable}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.45em 0.7em 0.55em;
    border: 0.08em solid var(--line);
    border-radius: 0.6em;
    background: var(--surface);
    transition: border-color 0.4s;
  }

  .won {
    border-color: var(--brass);
  }

  .table {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.3em;
    animation: arrive 0.5s var(--ease);
  }

  .heading {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: space-between;
    font-size: 0.9em;
    white-space: nowrap;
  }

  h3 {
    color: var(--muted);
    font-size: 1em;
  }

  .heading p {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
    border-radius: 1em;
    font-weight: 700;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .winner {
    padding-inline: 0.6em;
    background: var(--brass);
    color: var(--on-brass);
  }

  .empty {
    place-self: center;
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
