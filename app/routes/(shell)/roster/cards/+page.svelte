<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import { t } from './cards.messages.ts';
  import { issuedCards, notePrinted, warnIfUnprinted } from './issued.svelte.ts';
  import SignInCard from './SignInCard.svelte';

  /** More than this in one go makes a browser's print preview crawl. */
  const BATCH = 400;

  const cards = $derived(issuedCards());
  let start = $state(0);
  const batches = $derived(
    Array.from({ length: Math.ceil(cards.length / BATCH) }, (_, index) => ({
      value: index * BATCH,
      label: `${index * BATCH + 1}–${Math.min((index + 1) * BATCH, cards.length)}`,
    })),
  );
</script>

<svelte:window onafterprint={notePrinted} onbeforeunload={warnIfUnprinted} />

<Page title={t.title} lead={cards.length > 0 ? t.count(cards.length) : undefined}>
  {#snippet actions()}
    {#if batches.length > 1}<Select label={t.batch} hideLabel options={batches} bind:value={start} />{/if}
    {#if cards.length > 0}<Button variant="primary" icon="print" onclick={() => print()}>
        {t.print}
      </Button>{/if}
  {/snippet}

  {#if cards.length > 0}
    <div class="no-print">
      <Notice tone="warning">
        {t.shownOnce}
        {#if !session.server?.publicUrl}{t.noQr}{/if}
      </Notice>
    </div>
    <div class="sheet">
      {#each cards.slice(start, start + BATCH) as card (card.userId)}<SignInCard {card} />{/each}
    </div>
  {:else}
    <Empty icon="key" title={t.none} hint={t.noneHint}><Button href="/roster">{t.toPeople}</Button></Empty>
  {/if}
</Page>

<style>
  .sheet {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-3);
  }

  @media print {
    .sheet {
      grid-template-columns: 1fr 1fr;
      gap: 0;
    }
  }
</style>
