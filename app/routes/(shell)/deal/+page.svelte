<script lang="ts">
  import { graphql, inbox, mutation, type Task } from '$lib/api/index.ts';
  import Pad from '$lib/games/twenty-one/dealing/Pad.svelte';
  import { t as twentyOne } from '$lib/games/twenty-one/twenty-one.messages.ts';
  import { announce } from '$lib/ui/overlays/announcer.svelte.ts';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loading from '$lib/ui/states/Loading.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { untrack } from 'svelte';
  import { t } from './deal.messages.ts';
  import Queue from './Queue.svelte';

  const deal = mutation(
    graphql(`
      mutation Deal($gameId: ID!, $points: Int!, $version: Int!) {
        twentyOneDealCard(gameId: $gameId, points: $points, version: $version) {
          id
        }
      }
    `),
  );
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
    if (current) announce(twentyOne.cardFor(nameOf(current)));
  });

  async function enter(task: Task, points: number) {
    answeredId = task.id;
    const { id: gameId, version } = task.game;
    if (await deal.run({ gameId, points, version })) announce(t.dealt(points, nameOf(task)));
  }
</script>

<Page title={t.title}>
  {#if current}
    {const task = $derived(current)}
    <div class="split" style:--split="minmax(0, 1fr) 24rem">
      <Panel title={twentyOne.cardFor(nameOf(task))}>
        {#key task.id}<Pad
            name={nameOf(task)}
            busy={deal.pending}
            ondeal={(points) => enter(task, points)}
          />{/key}
      </Panel>
      <Queue {queue} bind:current />
    </div>
  {:else if inbox.tasks}
    <Panel><Empty icon="keypad" title={t.nobody} hint={t.nobodyHint} /></Panel>
  {:else}
    <Loading />
  {/if}
</Page>
