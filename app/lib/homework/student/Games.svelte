<!-- @component One student's games, each leading to its table and its review. -->
<script lang="ts">
  import { judgementHeadline } from '../../perfect-play/judgement.ts';
  import Icon from '../../ui/Icon.svelte';
  import type { Terms, Work } from '../documents.ts';
  import { t } from './work.messages.ts';

  let { terms, work }: { terms: Terms; work: Work } = $props();

  function factsOf(game: Work['games'][number]): string[] {
    if (game.number === null || game.number > terms.games) return [t.notCounted];
    if (game.state === 'RUNNING') return [t.running];
    if (game.state === 'LEFT') return [t.left];
    return game.won === null ? [] : [game.won ? t.won : t.lost, judgementHeadline(game)];
  }
</script>

{#if work.games.length === 0}<p class="muted">{t.noGames}</p>{/if}
<ul class="plain">
  {#each work.games as game (game.gameId)}
    <li>
      <a href="/game/{game.gameId}">
        <span class="what">
          <b>{game.number === null ? t.cutShort : t.game(game.number)}</b>
          <span class="small muted">{factsOf(game).join(' · ')}</span>
        </span>
        {#if game.state !== 'RUNNING'}<span class="small review">{t.review}</span>{/if}
        <Icon name="right" />
      </a>
    </li>
  {/each}
</ul>

<style>
  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--sunken);
  }

  .what {
    display: grid;
    flex: 1;
  }

  .review {
    color: var(--accent);
    font-weight: 600;
  }
</style>
