<script lang="ts">
  import type { Snippet } from 'svelte';
  import { leaving } from '../../homework/table/leaving.messages.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import Lazy from '../../ui/states/Lazy.svelte';
  import type { Controls, GameModule } from '../definition.ts';
  import Dock from './dock/Dock.svelte';
  import { endingLater } from './ending-later.svelte.ts';
  import { extras } from './extras.ts';
  import type { GameFields } from '../fields.ts';
  import { t } from '../games.messages.ts';
  import { headline } from '../outcome.ts';
  import Quit from './Quit.svelte';
  import { entryFor } from '../registry.ts';
  import ResultActions from './ResultActions.svelte';
  import HouseRules from '../rules/HouseRules.svelte';
  import RulesButton from '../rules/RulesButton.svelte';

  interface Props {
    game: GameFields;
    module: GameModule;
    controls: Controls;
    next?: Snippet<[game: GameFields, replaying?: boolean]>;
    standIn: boolean;
  }

  let { game, module, controls, next, standIn }: Props = $props();
  const entry = $derived(entryFor(game.setup));
  const below = endingLater(() => game);
  const ended = $derived(below.current.status !== 'RUNNING');
  let replaying = $state(false);
  /** The step of the replay that is on show, which the aside follows. */
  let replayed = $state.raw<GameFields>();
  let checking = $state(false);
  let asideShown = $state(false);
</script>

<svelte:head><title>{headline(game)} · {entry.name()} · Facedown</title></svelte:head>

{#snippet panels(near: boolean, game: GameFields)}
  {#each extras.filter(({ when, close = false }) => close === near && when( game, { standIn } )) as extra (extra)}
    <Lazy load={extra.load} props={{ game }} />
  {/each}
{/snippet}

<div class="sides">
  <div class="stack game">
    <div class="spread">
      <h1>{entry.name()}</h1>
      <RulesButton {entry} setup={game.setup} />
    </div>
    <HouseRules setup={game.setup} />

    {#if replaying}
      <Lazy
        load={() => import('../replay/Replay.svelte')}
        props={{ gameId: game.id, module, onstep: (shown: GameFields) => (replayed = shown) }}
      />
      {@render next?.(game, true)}
    {:else}
      <module.Table {game} {controls}>
        {#snippet result()}
          {#if ended}
            <Dock>
              {#if next}
                {@render next(game)}
              {:else if game.assignmentId}
                <Lazy quiet load={() => import('../../homework/table/NextGame.svelte')} props={{ game }} />
              {:else}
                <ResultActions {game} />
              {/if}
            </Dock>
          {/if}
        {/snippet}
        {#snippet beneath()}{@render panels(true, below.current)}{/snippet}
      </module.Table>
    {/if}

    <div class="row tools">
      {#if ended}
        <Button variant="ghost" size="small" icon="play" onclick={() => (replaying = !replaying)}>
          {replaying ? t.backToResult : t.replay}
        </Button>
        <Button variant="ghost" size="small" icon="shield" onclick={() => (checking = true)}>
          {t.checkDraws}
        </Button>
      {/if}
      {#if module.aside}
        <Button
          variant="ghost"
          size="small"
          icon="flow"
          aria-expanded={asideShown}
          onclick={() => (asideShown = !asideShown)}
        >
          {module.aside.label()}
        </Button>
      {/if}
      <Quit game={below.current} warning={game.assignmentId ? leaving.warning : module.leaveWarning()} />
    </div>

    {@render panels(false, below.current)}
  </div>
  {#if module.aside && asideShown}
    <div class="aside" {@attach (aside) => aside.scrollIntoView({ block: 'nearest' })}>
      <Lazy load={module.aside.load} props={{ game: (replaying && replayed) || game }} />
    </div>
  {/if}
</div>

<Dialog bind:open={checking} title={t.checkDraws}>
  <Lazy load={() => import('../replay/CheckDraws.svelte')} props={{ game }} />
</Dialog>

<style>
  .sides {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    justify-content: center;
  }

  .game {
    --gap: var(--space-3);
    flex: 1 1 30rem;
    max-width: 50rem;
  }

  .aside {
    flex: 0 1 30rem;
    min-width: 0;
    min-height: 24rem;
  }

  h1 {
    font-size: clamp(1.15rem, 5.8vw, 1.5rem);
  }

  .tools {
    --gap: var(--space-1);
    justify-content: center;
  }
</style>
