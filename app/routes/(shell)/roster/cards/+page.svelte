<script lang="ts">
  import { graphql, mutation, query, session } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { t } from './cards.messages.ts';
  import { CardFields, MarkPrinted } from './issued.svelte.ts';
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
  let outdated = $state(0);

  /** A browser does not tell a print from a cancelled one, nor of a paper jam. */
  async function askIfPrinted() {
    const codes = cards.map(({ code }) => code);
    const question = { title: t.didTheyPrint(codes.length), body: t.didTheyPrintBody, action: t.theyDid };
    if (codes.length === 0 || !(await confirm(question))) return;
    const done = await marking.run({ codes });
    if (!done) return;
    printed += done.signInCardsMarkPrinted;
    outdated += codes.length - done.signInCardsMarkPrinted;
    await waiting.refresh();
  }
</script>

<svelte:window onafterprint={askIfPrinted} />

<Page title={t.title} lead={total > 0 ? lead : undefined}>
  {#snippet actions()}
    {#if total > 0}
      <Button icon="check" busy={marking.pending} onclick={askIfPrinted}>{t.markPrinted}</Button>
      <Button variant="primary" icon="print" onclick={() => print()}>{t.print}</Button>
    {/if}
  {/snippet}

  {#if outdated > 0}<div class="no-print"><Notice tone="danger">{t.outdated(outdated)}</Notice></div>{/if}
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
