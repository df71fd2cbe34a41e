<!-- @component The top of the standings. Its size follows the font's. -->
<script lang="ts">
  import { nameOf } from '../../games/names.ts';
  import type { Standing } from '../documents.ts';
  import Change from './Change.svelte';
  import { chance } from './figures.ts';
  import { t } from './results.messages.ts';

  interface Props {
    standings: readonly Standing[];
    /** Places better than this are still face down. */
    from?: number;
    /** How many more share the last of these places. */
    more?: number;
    labelOf?: (standing: Standing) => string;
  }

  let { standings, from = 1, more = 0, labelOf = nameOf }: Props = $props();
  const last = $derived(standings.at(-1));
</script>

<ol class="plain number" aria-label={t.leaders}>
  {#each standings as standing (standing.position)}
    {const { place, score, isMine } = $derived(standing)}
    <li class={{ winner: place === 1 && from === 1, mine: isMine, down: place < from }}>
      <b class="place">{place}</b>
      {#if place < from}
        <bdi>?</bdi>
      {:else}
        <bdi class="shown">{labelOf(standing)}</bdi>
        <Change {standing} />
        <b class="shown">{chance(score)}</b>
      {/if}
    </li>
  {/each}
</ol>
{#if more > 0 && last && last.place >= from}<p class="muted">{t.alsoSharing(more, last.place)}</p>{/if}

<style>
  p {
    line-height: 1.2;
    text-align: center;
  }

  li {
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    margin-block: 0.18em;
    padding: 0.18em 0.6em;
    border: 2px solid transparent;
    border-radius: 0.35em;
    background: var(--sunken);
    line-height: 1.15;
    white-space: nowrap;
  }

  .down {
    color: var(--muted);
  }

  .mine {
    border-color: var(--accent);
  }

  .winner {
    background: var(--brass);
    color: var(--on-brass);
  }

  .place {
    min-width: 1.5em;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }

  .shown {
    animation: arrive 400ms var(--ease);
  }

  @keyframes arrive {
    from {
      transform: translateX(1em);
    }
  }
</style>
