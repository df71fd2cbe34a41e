<script lang="ts">
  import { inbox, type Task } from '$lib/api/index.ts';
  import { t as games } from '$lib/games/games.messages.ts';
  import { entryFor } from '$lib/games/registry.ts';
  import HouseRules from '$lib/games/rules/HouseRules.svelte';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import { announce } from '$lib/ui/overlays/announcer.svelte.ts';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loading from '$lib/ui/states/Loading.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import type { Tone } from '$lib/ui/tone.ts';
  import { untrack } from 'svelte';
  import { t } from './deal.messages.ts';
  import Queue from './Queue.svelte';

  const queue = $derived(inbox.of('DEAL_CARD'));
  const nameOf = ({ game }: Task) => game.turn?.name ?? '';

  /** A task's id changes with every step of its game, even one that leaves the same card awaited. */
  const requestOf = ({ game, since }: Task) => `${game.id} ${game.turn?.id} ${since}`;

  /** The request being answered. It stays put, whatever happens to the queue, until it is no longer in it. */
  let current = $state.raw<Task>();
  let answered: string | undefined;
  /** What came of the last request. It goes under the pad, where it hides nothing of the next. */
  let news = $state.raw<{ text: string; tone: Tone }>();

  function report(text: string, tone: Tone) {
    news = { text, tone };
    if (tone !== 'danger') announce(text);
  }

  $effect(() => {
    const waiting = queue;
    untrack(() => {
      const request = current && requestOf(current);
      const same = waiting.find((task) => requestOf(task) === request);
      if (current && !same && request !== answered) report(t.gone(nameOf(current)), 'info');
      current = same ?? waiting[0];
    });
  });

  const request = $derived(current && requestOf(current));
  $effect(() => {
    if (request) untrack(() => current && announce(games.cardFor(nameOf(current))));
  });
</script>

{#snippet latest()}
  {#if news}{#key news}<Notice tone={news.tone}><p class="small">{news.text}</p></Notice>{/key}{/if}
{/snippet}

<Page title={t.title}>
  {#if current}
    {const task = $derived(current)}
    {const { setup } = $derived(task.game)}
    {const entry = $derived(entryFor(setup))}
    <div class="split" style:--split="minmax(0, 1fr) 24rem">
      <div class="stack">
        <Panel title={games.cardFor(nameOf(task))}>
          <HouseRules {setup} named />
          {#key request}
            {#if entry.dealing}<Lazy
                load={entry.dealing.pad}
                props={{ game: task.game, onsend: () => (answered = request), report }}
              />
            {:else}<Lazy load={entry.rulesPage} props={{ rules: setup.rules }} />{/if}
          {/key}
        </Panel>
        {@render latest()}
      </div>
      <Queue {queue} bind:current />
    </div>
  {:else if inbox.tasks}
    <Panel><Empty icon="keypad" title={t.nobody} hint={t.nobodyHint} /></Panel>
    {@render latest()}
  {:else}
    <Loading />
  {/if}
</Page>
