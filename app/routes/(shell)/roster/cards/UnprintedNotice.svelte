<!-- @component Stays until every card that was made has been printed, used or replaced. -->
<script lang="ts">
  import { page } from '$app/state';
  import { graphql, request } from '$lib/api/index.ts';
  import { resource } from '$lib/api/query.svelte.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t } from './cards.messages.ts';
  import { cardChanges } from './issued.svelte.ts';

  const Counts = graphql(`
    query UnprintedCounts {
      signInCardsToPrint(first: 0) {
        totalCount
      }
      users(cardUnprinted: true, first: 0) {
        totalCount
      }
    }
  `);

  const counts = resource(
    () => [cardChanges.count, page.url.pathname],
    () => request(Counts, {}),
  );
  const own = $derived(counts.data?.signInCardsToPrint.totalCount ?? 0);
  const stranded = $derived((counts.data?.users.totalCount ?? 0) - own);
</script>

{#if own > 0 || stranded > 0}
  <div class="no-print">
    <Notice tone="warning" icon="print">
      {#if own > 0}<p>{t.waiting(own)} <a href="/roster/cards">{t.openCards}</a></p>{/if}
      {#if stranded > 0}<p>
          {t.strandedNotice(stranded)} <a href="/roster?show=unprinted">{t.showWho}</a>
        </p>{/if}
    </Notice>
  </div>
{/if}

<style>
  div {
    margin-bottom: var(--space-4);
  }

  a {
    color: inherit;
    font-weight: 600;
  }
</style>
