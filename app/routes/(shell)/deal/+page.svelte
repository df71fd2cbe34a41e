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
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { untrack } from 'svelte';
  import { t } from './deal.messages.ts';
  import Queue from './Queue.svelte';

  const queue = $derived(inbox.of('DEAL_CARD'));
  const nameOf = ({ game }: Task) => game.turn?.name ?? '';

  /** The request being answered. It stays put, whatever happens to the queue, until it is no longer in it. */
  let current = $state.raw<Task>();
  let answeredId: string | undefined;

  $effect(() => {
    const waiting = queue;
    untrack(() => {
      if (waiting.some(({ id }) => id === current?.id)) return;
      if (current && current.id !== answeredId) toast(t.gone(nameOf(current)), 'info');
      current = waiting[0];
    });
  });

  $effect(() => {
    if (current) announce(games.cardFor(nameOf(current)));
  });
</script>

<Page title={t.title}>
  {#if current}
    {const task = $derived(current)}
    {const { setup } = $derived(task.game)}
    {const entry = $derived(entryFor(setup))}
    <div class="split" style:--split="minmax(0, 1fr) 24rem">
      <Panel title={games.cardFor(nameOf(task))}>
        <HouseRules {setup} named />
        {#key entry.kind}
          {#if entry.dealing}<Lazy
              load={entry.dealing.pad}
              props={{ game: task.game, onsend: () => (answeredId = task.id) }}
            />
          {:else}<Lazy load={entry.rulesPage} props={{ rules: setup.rules }} />{/if}
        {/key}
      </Panel>
      <Queue {queue} bind:current />
    </div>
  {:else if inbox.tasks}
    <Panel><Empty icon="keypad" title={t.nobody} hint={t.nobodyHint} /></Panel>
  {:else}
    <Loading />
  {/if}
</Page>
