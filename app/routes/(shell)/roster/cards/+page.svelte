<script lang="ts">
  import { graphql, mutation, query, session } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { t } from './cards.messages.ts';
  import { arePrinted, CardFields, MarkPrinted } from './issued.svelte.ts';
  import SignInCard from './SignInCard.svelte';

  // More than 400 in one go makes a browser's print preview crawl.
  const CardsToPrint = graphql(
    `
      query CardsToPrint {
        signInCardsToPrint(first: 400) {
          totalCount
          nodes {
            ...CardFields
          }
        }
      }
    `,
    [CardFields],
  );

  const waiting = query(CardsToPrint);
  const marking = mutation(MarkPrinted);
  const cards = $derived(waiting.data?.signInCardsToPrint.nodes ?? []);
  const total = $derived(waiting.data?.signInCardsToPrint.totalCount ?? 0);
  const lead = $derived(total > cards.length ? t.firstOf(cards.length, total) : t.count(total));
  let printed = $state(0);
  let outdated = $state.raw<string[]>([]);

  /** A browser does not tell a print from a cancelled one, nor of a paper jam. */
  async function askIfPrinted() {
    const shown = cards;
    if (shown.length === 0 || !(await arePrinted(shown.length))) return;
    const dead = (await marking.run({ codes: shown.map(({ code }) => code) }))?.signInCardsMarkPrinted;
    if (!dead) return;
    printed += shown.length - dead.length;
    outdated = [...outdated, ...shown.filter(({ code }) => dead.includes(code)).map(({ name }) => name)];
    await waiting.refresh();
  }
</script>

<svelte:window onafterprint={askIfPrinted} />

<Page title={t.title} lead={total > 0 ? lead : undefined}>
  {#snippet actions()}
    {#if total > 0}
      <Button variant="primary" icon="print" onclick={() => print()}>{t.print}</Button>
      <Button busy={marking.pending} onclick={askIfPrinted}>{t.markPrinted}</Button>
    {/if}
  {/snippet}

  {#if outdated.length > 0}<div class="no-print">
      <Notice tone="danger">{t.outdated(outdated.join(', '))}</Notice>
    </div>{/if}
  <Loaded from={waiting}>
    {#if total > 0}
      <div class="no-print">
        <Notice>
          {t.waits}
          {#if !session.server?.publicUrl}{t.noQr}{/if}
        </Notice>
      </div>
      <div class="sheet">
        {#each cards as card (card.userId)}<SignInCard {card} />{/each}
      </div>
    {:else}
      <Empty
        icon={printed > 0 ? 'check' : 'key'}
        title={printed > 0 ? t.ready(printed) : t.none}
        hint={t.noneHint}
      >
        <Button href="/roster">{t.toPeople}</Button>
      </Empty>
    {/if}
  </Loaded>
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
