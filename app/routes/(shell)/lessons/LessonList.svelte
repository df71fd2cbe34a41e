<script lang="ts">
  import { graphql, paged } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { common, formatDate } from '$lib/i18n/index.ts';
  import { lessonPath } from '$lib/lessons/paths.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import { untrack } from 'svelte';
  import { t } from './lessons.messages.ts';

  /** With each new `beat` the list is read again. */
  let { size = 10, beat = 0 }: { size?: number; beat?: number } = $props();

  const lessons = paged(
    graphql(`
      query Lessons($courseId: ID, $size: Int, $after: String) {
        lessons(courseId: $courseId, first: $size, after: $after) {
          nodes {
            id
            title
            canRun
            rehearsal
            participantCount
            openedAt
            closedAt
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    `),
    () => ({ courseId: courses.id, size }),
    (data) => data.lessons,
  );

  $effect(() => {
    if (beat > 0) untrack(lessons.refresh);
  });
</script>

<Loaded from={lessons}>
  {#snippet children({ nodes, hasMore })}
    {#if nodes.length === 0}<Empty icon="board" title={t.none} />{/if}
    <ul class="plain">
      {#each nodes as lesson (lesson.id)}
        <li>
          <a class="spread" href={lessonPath(lesson)}>
            <span class="what">
              <b>{lesson.title}</b>
              <span class="small muted">
                {formatDate(lesson.openedAt)} · {rounds.people(lesson.participantCount)}
              </span>
            </span>
            {#if lesson.rehearsal}<Badge icon="bot">{rounds.rehearsal}</Badge>{/if}
            {#if !lesson.closedAt}<Badge tone="accent">{t.isOpen}</Badge>{/if}
          </a>
        </li>
      {/each}
    </ul>
    {#if hasMore}<Button busy={lessons.loading} onclick={lessons.more}>{common.showMore}</Button>{/if}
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
