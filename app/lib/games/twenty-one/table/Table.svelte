<script lang="ts">
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import type { TableProps } from '../../definition.ts';
  import { withPlayers } from '../../fields.ts';
  import { t as games } from '../../games.messages.ts';
  import Felt from '../../table/Felt.svelte';
  import Moves from '../../table/Moves.svelte';
  import Status from '../../table/Status.svelte';
  import { type Game, rulesOf, type Seat, seatsOf, Stand, TakeCard } from '../documents.ts';
  import { explain, inWords } from './explain.ts';
  import Hand from './Hand.svelte';
  import Tie from './Tie.svelte';
  import { t } from '../twenty-one.messages.ts';

  let { game, controls, result, beneath }: TableProps<Game> = $props();

  const seats = $derived(seatsOf(game));
  // The viewer sits at the near edge; an onlooker stands behind the first seat.
  const [near, far] = $derived(seats[1]?.player.isViewer ? seats.toReversed() : seats);
  const lastTie = $derived(game.ties.at(-1));
  const moves = $derived([
    { action: 'TAKE_CARD', label: t.take, document: TakeCard },
    { action: 'STAND', label: t.stand, document: Stand },
  ]);
</script>

{#snippet hand(seat: Seat)}
  {const toMove = $derived(seat.player.id === game.turn?.id)}
  <Hand
    {seat}
    limit={rulesOf(game).limit}
    {toMove}
    awaitsCard={toMove && game.awaitingDealer}
    near={seat === near}
  />
{/snippet}

{#if controls && game.actions.includes('DEAL_CARD')}
  <Panel title={games.cardFor(game.turn?.name ?? '')}>
    {#key `${game.ties.length} ${game.moves.length}`}
      <Lazy load={() => import('../dealing/DealerPad.svelte')} props={{ game, report: toast }} />
    {/key}
  </Panel>
{/if}

<Felt {game}>
  {#if far}{@render hand(far)}{/if}
  <Status {game} live={!!controls} detail={explain(game)} spoken={inWords(game)} />
  {#if near}{@render hand(near)}{/if}
  <Moves {game} {controls} {moves} />
  {@render result?.()}
</Felt>
{@render beneath?.()}

{#if lastTie}<Tie seats={withPlayers(game, lastTie.seats)} count={game.ties.length} />{/if}
