<script lang="ts">
  import { graphql, paged } from '../api/index.ts';
  import { entryFor } from '../games/registry.ts';
  import { common, formatDate } from '../i18n/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/states/Empty.svelte';
  import Loaded from '../ui/states/Loaded.svelte';
  import { t, titleOf } from './tournaments.messages.ts';

  let { courseId, lessonId }: { courseId?: string | null; lessonId?: string } = $props();
  const tournaments = paged(
    graphql(`
      query Tournaments($courseId: ID, $lessonId: ID, $after: String) {
        tournaments(courseId: $courseId, lessonId: $lessonId, first: 10, after: $after) {
          nodes {
            id
            title
            run
            status
            isHomework
            openedAt
            entryCount
            setup {
              kind
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    `),
    () => ({ courseId, lessonId }),
    (data) => data.tournaments,
  );
</script>

<Loaded from={tournaments}>
  {#snippet children({ nodes, hasMore })}
    {#if nodes.length === 0}<Empty icon="trophy" title={t.none} />{/if}
    <ul class="plain">
      {#each nodes as each (each.id)}
        <li>
          <a class="spread" href="/tournaments/{each.id}">
            <span class="what">
              <b>{titleOf(each)}</b>
              <span class="small muted">
                {entryFor(each.setup).name()} · {formatDate(each.openedAt)} · {t.entries(each.entryCount)}
              </span>
            </span>
            {#if each.isHomework}<Badge icon="book">{t.homework}</Badge>{/if}
            {#if each.status === 'OPEN'}<Badge tone="accent">{t.OPEN}</Badge>{/if}
          </a>
        </li>
      {/each}
    </ul>
    {#if hasMore}<Button busy={tournaments.loading} onclick={tournaments.more}>{common.showMore}</Button>{/if}
  {/snippet}
</Loaded>

<style>
  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    padding: var(--space-3) var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--sunken);
  }

  .what {
    display: grid;
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }
</style>
