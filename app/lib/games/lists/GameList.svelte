<script lang="ts">
  import { inbox } from '../../api/index.ts';
  import { formatDate } from '../../i18n/index.ts';
  import Badge from '../../ui/Badge.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Countdown from '../table/Countdown.svelte';
  import { t } from '../games.messages.ts';
  import { headline, otherPlayers } from '../outcome.ts';
  import { entryFor } from '../registry.ts';
  import HouseRules from '../rules/HouseRules.svelte';
  import type { GameSummary } from './summary.ts';

  let { games }: { games: readonly GameSummary[] } = $props();
  const idsOf = (kind: 'MOVE' | 'ACKNOWLEDGE_RESULT') => new Set(inbox.of(kind).map(({ game }) => game.id));
  const toMove = $derived(idsOf('MOVE'));
  const unread = $derived(idsOf('ACKNOWLEDGE_RESULT'));
</script>

<ul class="plain">
  {#each games as game (game.id)}
    {const entry = $derived(entryFor(game.setup))}
    <li>
      <a href="/game/{game.id}">
        <span class="kind felt"><Icon name={entry.icon} size="1.4rem" /></span>
        <span class="spread">
          <span class="what">
            <b>{otherPlayers(game)}</b>
            <span class="small muted">{entry.name()} · {formatDate(game.startedAt)}</span>
            <HouseRules setup={game.setup} />
          </span>
          <span class="row small">
            {#if game.deadline}<Countdown deadline={game.deadline} />{/if}
            {#if unread.has(game.id)}<Badge tone="info">{t.unread}</Badge>{/if}
            <Badge tone={toMove.has(game.id) ? 'warning' : game.winner?.isViewer ? 'accent' : 'neutral'}>
              {headline(game)}
            </Badge>
          </span>
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: calc(-1 * var(--space-2));
  }

  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--page);
  }

  .spread,
  .row {
    --gap: var(--space-1);
  }

  .kind {
    display: grid;
    place-items: center;
    width: 2.6rem;
    height: 2.6rem;
    border-radius: var(--radius);
  }

  .what {
    display: grid;
    flex: 1 1 14rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
</style>
