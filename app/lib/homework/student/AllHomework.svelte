<script lang="ts">
  import { graphql, paged } from '../../api/index.ts';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/states/Empty.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { StandingFields, TermsFields } from '../documents.ts';
  import { t } from '../homework.messages.ts';
  import OwnList from './OwnList.svelte';

  const homework = paged(
    graphql(
      `
        query AllHomework($after: String) {
          myHomework(after: $after) {
            nodes {
              ...TermsFields
              myWork {
                ...StandingFields
              }
            }
            pageInfo {
              hasNextPage
              endCursor
            }
          }
        }
      `,
      [TermsFields, StandingFields],
    ),
    () => ({}),
    (data) => data.myHomework,
  );
</script>

<Loaded from={homework}>
  {#snippet children({ nodes, hasMore })}
    {#if nodes.length === 0}<Empty icon="inbox" title={t.none} />{:else}<OwnList pieces={nodes} />{/if}
    {#if hasMore}<Button busy={homework.loading} onclick={homework.more}>{common.showMore}</Button>{/if}
  {/snippet}
</Loaded>
