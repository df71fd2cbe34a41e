<script lang="ts">
  import Badge from '$lib/ui/Badge.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { untrack } from 'svelte';
  import type { GameModule } from '../definition.ts';
  import { type GameFields, withGame } from '../fields.ts';
  import { t as games } from '../games.messages.ts';
  import { type HistoryPage, type HistoryVariables, wholeHistory } from './history.svelte.ts';
  import { steps as generic, t } from './replay.messages.ts';
  import { departureInWords } from '../table/absence.ts';
  import Stepper from './Stepper.svelte';
  import { nameOf } from '../names.ts';

  interface Step {
    action: string;
    cause: string;
    player: { id: string; name: string } | null;
    game: GameFields;
  }

  let { gameId, module, onstep }: { gameId: string; module: GameModule; onstep: (game: GameFields) => void } =
    $props();
  let index = $state(0);

  const document = withGame<HistoryPage<Step>, HistoryVariables>(
    untrack(() => module),
    (spread) => `query Replay($id: ID!, $after: String) {
      game(id: $id) {
        history(first: 50, after: $after) {
          nodes { action cause player { id name } game { ${spread} } }
          pageInfo { hasNextPage endCursor }
        }
      }
    }`,
  );
  const history = wholeHistory(document, () => gameId);

  $effect(() => {
    const step = history.data?.[index];
    if (step) onstep(step.game);
  });

  /** Scrolls the list of moves alone: the page stays where it is. */
  function follow(list: HTMLElement) {
    const item = list.children[index];
    if (item instanceof HTMLElement) list.scrollTop = item.offsetTop - list.clientHeight / 2;
  }

  function describe({ action, player, game }: Step): string {
    const name = player ? nameOf(player) : '';
    const leaver = game.players.find(({ id, left }) => left && id === player?.id);
    if (leaver) return departureInWords(leaver);
    const shared = generic[action in generic ? (action as keyof typeof generic) : 'OTHER'];
    return module.describe({ action, name, playerId: player?.id, game }) ?? shared(name);
  }
</script>

<Loaded from={history}>
  {#snippet children(steps)}
    {const shown = $derived(steps[index])}
    {#if shown}
      <Stepper bind:index count={steps.length} caption={describe(shown)} />
      <module.Table game={shown.game} />
    {/if}
    <Panel title={t.moves}>
      <ol class="plain" {@attach follow}>
        {#each steps as step, position (position)}
          <li>
            <button aria-current={position === index ? 'step' : undefined} onclick={() => (index = position)}>
              <span class="number muted">{position + 1}</span>
              {describe(step)}
              {#if step.cause === 'CLOCK'}<Badge tone="warning" icon="clock">
                  {step.game.timeout?.ofDealer ? t.dealerTimeout : t.timeout}
                </Badge>{/if}
              {#if step.cause === 'BOT'}<Badge icon="bot">{games.bot}</Badge>{/if}
            </button>
          </li>
        {/each}
      </ol>
    </Panel>
  {/snippet}
</Loaded>

<style>
  ol {
    position: relative;
    max-height: 18rem;
    overflow-y: auto;
  }

  button {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
    width: 100%;
    padding: var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: start;
    outline-offset: -3px;
  }

  [aria-current] {
    background: var(--accent-soft);
    font-weight: 600;
  }

  .number {
    min-width: 2ch;
    text-align: end;
  }
</style>
