<!-- @component A lane for each table: its leader's bar, with a dot for everyone behind. -->
<script lang="ts">
  import Track from '$lib/games/spectating/Track.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { namesAt, type TableOnShow } from './documents.ts';
  import { t } from './live.messages.ts';

  interface Props {
    lanes: readonly TableOnShow[];
    tableCount: number;
    featuredId?: string;
  }

  let { lanes, tableCount, featuredId }: Props = $props();
  const goal = $derived(lanes[0]?.goal ?? 0);

  /** Its leader first. */
  function runnersAt(table: TableOnShow) {
    const names = namesAt(table);
    return table.seats
      .map(({ points, atStake }, seat) => ({ name: names[seat], points: points ?? 0, atStake: atStake ?? 0 }))
      .toSorted((a, b) => b.points + b.atStake - a.points - a.atStake);
  }
</script>

{#if goal > 0}
  <section aria-label={t.race(goal)}>
    <div class="heading">
      <h3>{t.race(goal)}</h3>
      {#if tableCount > lanes.length}<p class="number">{t.inFront(lanes.length, tableCount)}</p>{/if}
    </div>
    <ol class="plain number">
      {#each lanes as table (table.game.id)}
        {const [leader, ...others] = $derived(runnersAt(table))}
        {#if leader}
          <li class={{ featured: table.game.id === featuredId, won: table.game.winner }}>
            <span class="table" aria-hidden="true">{table.number}</span>
            <span class="sr-only">{t.table(table.number)}</span>
            <bdi>{leader.name}</bdi>
            <b>
              {#if table.game.winner}<Icon name="trophy" />{/if}
              {leader.points + leader.atStake}
            </b>
            <Track {goal} {...leader} others={others.map(({ points, atStake }) => points + atStake)} />
          </li>
        {/if}
      {/each}
    </ol>
  </section>
{/if}

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.2em;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    justify-content: space-between;
    color: var(--muted);
    font-size: 0.8em;
  }

  h3 {
    font-size: 1em;
  }

  ol {
    display: flex;
    flex-direction: column;
    gap: 0.15em;
  }

  li {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.1em 0.6em;
    align-content: center;
    max-height: 3.4em;
    font-size: 0.9em;
    line-height: 1.2;
    white-space: nowrap;
    animation: arrive 0.6s var(--ease);
  }

  li > :global(.track) {
    grid-column: 2 / -1;
  }

  .table {
    display: grid;
    grid-row: span 2;
    place-items: center;
    min-width: 2.6em;
    border-radius: 0.35em;
    background: var(--sunken);
    font-weight: 700;
  }

  .featured .table {
    outline: 0.1em solid var(--brass);
    color: var(--brass);
  }

  .won {
    color: var(--brass);
    font-weight: 700;
  }

  bdi {
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
