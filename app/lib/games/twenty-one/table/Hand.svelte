<script lang="ts">
  import { common } from '$lib/i18n/index.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import { t as games } from '../../games.messages.ts';
  import Cards from './Cards.svelte';
  import type { Seat } from '../documents.ts';
  import { t } from '../twenty-one.messages.ts';
  import { nameOf } from '../../names.ts';

  /** More than this cannot be counted at a glance. */
  const FEW_CARDS = 4;

  let {
    seat,
    limit,
    toMove,
    awaitsCard,
    near,
  }: { seat: Seat; limit: number; toMove: boolean; awaitsCard: boolean; near?: boolean } = $props();
  const bust = $derived((seat.score ?? 0) > limit);
</script>

<div class={['hand', { near }]} role="group" aria-label={t.handOf(nameOf(seat.player))}>
  <div class="who">
    <span class="row">
      <b class={{ toMove }}>{nameOf(seat.player)}</b>
      {#if seat.player.isViewer}<Badge>{common.you}</Badge>{/if}
      {#if seat.player.isBot}<Badge icon="bot">{games.bot}</Badge>{/if}
      {#if !seat.cards && seat.cardCount > FEW_CARDS}<Badge>{t.cardCount(seat.cardCount)}</Badge>{/if}
      {#if bust}<Badge tone="danger">{t.bust(limit)}</Badge>{/if}
      {#if seat.standing && seat.player.timedOut}<Badge tone="warning" icon="clock">{t.outOfTime}</Badge>
      {:else if seat.standing}<Badge tone="warning" icon="lock">{t.standing}</Badge>{/if}
    </span>
    <span class="sum">
      <span class="small muted">{t.sum}</span>
      {#if seat.score === null}
        <b class="muted" aria-hidden="true">?</b><span class="sr-only">{t.hidden}</span>
      {:else}
        <b class={['number', { bust }]} data-testid="sum">{seat.score}</b>
      {/if}
    </span>
  </div>
  <Cards {seat} {awaitsCard} />
</div>

<style>
  .hand {
    --card-width: clamp(3.25rem, min(16vw, 8.5vh), 5rem);
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    width: min(100%, 30rem);
    margin-inline: auto;
  }

  .near {
    --card-width: clamp(3.5rem, min(23vw, 12vh), 6.5rem);
    flex-direction: column-reverse;
  }

  .who,
  .sum {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
  }

  .row {
    --gap: var(--space-1) var(--space-2);
    overflow-wrap: anywhere;
  }

  .toMove {
    color: var(--brass);
  }

  .sum {
    flex: none;
  }

  .sum b {
    display: grid;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--sunken);
    font-size: 1.35rem;
  }

  .sum .number {
    background: var(--card);
    color: var(--card-black);
  }

  .sum .bust {
    background: var(--card-back);
    color: #fff;
  }

  /* Both hands fit above the moves on the shortest phone, with each sum beside its cards. */
  @media (height < 42rem) {
    .hand {
      --card-width: 2.75rem;
      --small-card-width: 2.4rem;
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: var(--space-1) var(--space-2);
      line-height: 1.25;
    }

    .near {
      --card-width: 3.25rem;
    }

    .who {
      display: contents;
    }

    .sum {
      flex-direction: column;
      grid-row: span 2;
      gap: 0;
      justify-content: center;
    }
  }
</style>
