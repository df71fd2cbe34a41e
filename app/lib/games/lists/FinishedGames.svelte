<!-- @component The viewer's ended games. It is read again whenever `running` or the unread results change. -->
<script lang="ts">
  import { graphql, inbox, paged } from '../../api/index.ts';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { debounced } from '../../ui/fields/debounced.svelte.ts';
  import Empty from '../../ui/states/Empty.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Panel from '../../ui/Panel.svelte';
  import GameList from './GameList.svelte';
  import { t } from '../games.messages.ts';
  import { GameSummary } from './summary.ts';
  import { untrack } from 'svelte';

  let { running }: { running: readonly GameSummary[] | undefined } = $props();

  const FinishedQuery = graphql(
    `
      query FinishedGames($after: String) {
        games(mine: true, ended: true, first: 8, after: $after) {
          nodes {
            ...GameSummary
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    `,
    [GameSummary],
  );
  const finished = paged(
    FinishedQuery,
    () => ({}),
    ({ games }) => games,
  );
  const ids = $derived([...(running ?? []), ...inbox.of('ACKNOWLEDGE_RESULT')].map(({ id }) => id).join());
  const settled = debounced(() => ids);

  $effect(() => {
    void settled.current;
    untrack(() => finished.data && finished.refresh());
  });
</script>

<Panel title={t.finished}>
  <Loaded from={finished}>
    {#snippet children({ nodes, hasMore })}
      {#if nodes.length}<GameList games={nodes} />{:else}<Empty icon="trophy" title={t.noneFinished} />{/if}
      {#if hasMore}<Button busy={finished.loading} onclick={finished.more}>{common.showMore}</Button>{/if}
    {/snippet}
  </Loaded>
</Panel>
