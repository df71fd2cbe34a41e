<script lang="ts">
  import { query } from '../../api/index.ts';
  import type { GameFields } from '../../games/fields.ts';
  import { nameOf } from '../../games/names.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/states/Lazy.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import { urlTextWithin } from '../../ui/url-choices.svelte.ts';
  import Guided from '../Guided.svelte';
  import { SummaryQuery } from './documents.ts';
  import { t } from './review.messages.ts';
  import Verdict from './Verdict.svelte';

  let { game }: { game: GameFields } = $props();
  const summary = query(SummaryQuery, () => ({ id: game.id }), { prefersSocket: true });
  // A lesson shows one game after another at the same address.
  const scope = () => game.id;
  const [picked, details] = [urlTextWithin('seat', scope), urlTextWithin('review', scope)];
  const seat = $derived(
    [...game.players.keys()].find((place) => String(place) === picked.current) ??
      Math.max(
        0,
        game.players.findIndex(({ isViewer }) => isViewer),
      ),
  );
  const options = $derived(game.players.map((player, value) => ({ value, label: nameOf(player) })));
  const linkedTo = location.hash === '#review';
  // The charting library is large, so a phone fetches it only for someone who asks.
  const open = $derived(details.current ? details.current === 'open' : linkedTo);
</script>

<Panel title={t.title}>
  {#snippet actions()}
    {#if options.length > 1}<Select
        label={t.player}
        hideLabel
        {options}
        bind:value={() => seat, (value) => (picked.current = String(value))}
      />{/if}
  {/snippet}
  <Loaded from={summary}>
    {#snippet children(data)}
      {const review = $derived(data.game?.review)}
      {#if review}<Guided kind={game.setup.kind}>
          {#snippet children(guide)}
            <div
              class="stack"
              {@attach (verdict) => void (linkedTo && verdict.scrollIntoView({ block: 'center' }))}
            >
              <Verdict {review} {seat} {guide} />
            </div>
            <Button
              icon="chart"
              aria-expanded={open}
              onclick={() => (details.current = open ? 'closed' : 'open')}
            >
              {open ? t.close : t.open}
            </Button>
            {#if open}<Lazy
                load={() => import('./Details.svelte')}
                props={{ game, seat, measure: review.measure, guide }}
              />{/if}{/snippet}
        </Guided>
      {/if}
    {/snippet}
  </Loaded>
</Panel>
