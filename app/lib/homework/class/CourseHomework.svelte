<script lang="ts">
  import { graphql, paged } from '../../api/index.ts';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/states/Empty.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Bar from '../Bar.svelte';
  import { TermsFields } from '../documents.ts';
  import { t as homework } from '../homework.messages.ts';
  import When from '../When.svelte';
  import { homeworkPath, taskOf } from '../words.ts';
  import { t } from './class.messages.ts';
  import StatusBadge from './StatusBadge.svelte';

  let { courseId }: { courseId: string } = $props();

  const pieces = paged(
    graphql(
      `
        query CourseHomework($courseId: ID!, $after: String) {
          assignments(courseId: $courseId, first: 15, after: $after) {
            nodes {
              ...TermsFields
              progress {
                students
                done
                excused
              }
            }
            pageInfo {
              hasNextPage
              endCursor
            }
          }
        }
      `,
      [TermsFields],
    ),
    () => ({ courseId }),
    (data) => data.assignments,
  );
</script>

<Loaded from={pieces}>
  {#snippet children({ nodes, hasMore })}
    {#if nodes.length === 0}<Empty icon="inbox" title={homework.none} hint={t.noneHint} />{/if}
    <ul class="plain">
      {#each nodes as { progress, ...terms } (terms.id)}
        <li>
          <a class="spread" href={homeworkPath(terms)}>
            <span class="what">
              <span class="row"><b>{terms.title}</b><StatusBadge status={terms.status} /></span>
              <span class="small muted">{taskOf(terms)}</span>
              <span class="small"><When {terms} /></span>
            </span>
            {#if progress && (terms.status === 'OPEN' || terms.status === 'CLOSED')}
              <span class="small progress">
                {t.doneOf(progress.done, progress.students - progress.excused)}
                <Bar value={progress.done} max={progress.students - progress.excused} />
              </span>
            {/if}
          </a>
        </li>
      {/each}
    </ul>
    {#if hasMore}<Button busy={pieces.loading} onclick={pieces.more}>{common.showMore}</Button>{/if}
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
    flex: 4 1 18rem;
    overflow-wrap: anywhere;
  }

  .row {
    --gap: 0 var(--space-2);
  }

  .progress {
    display: grid;
    flex: 1 1 10rem;
    gap: var(--space-1);
  }
</style>
