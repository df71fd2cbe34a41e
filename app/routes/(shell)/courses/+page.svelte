<script lang="ts">
  import { graphql, paged, query, session } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import More from '$lib/perfect-play/records/More.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import { setUrlParams, urlParam } from '$lib/ui/url-state.ts';
  import CourseList, { ListedCourse } from './CourseList.svelte';
  import { t } from './list.messages.ts';
  import MoveGroups from './moving/MoveGroups.svelte';
  import NewCourse from './NewCourse.svelte';

  const archived = $derived(urlParam('show') === 'archived');
  let making = $state(false);

  const mine = query(
    graphql(
      `
        query MyCourses($archived: Boolean) {
          myCourses(archived: $archived) {
            ...ListedCourse
          }
        }
      `,
      [ListedCourse],
    ),
    // Asked again when a colleague adds or removes the viewer.
    () => ({ archived, taught: courses.taught.length }),
  );
  const all = paged(
    graphql(
      `
        query AllCourses($archived: Boolean, $after: String) {
          courses(archived: $archived, first: 25, after: $after) {
            nodes {
              ...ListedCourse
            }
            pageInfo {
              hasNextPage
              endCursor
            }
          }
        }
      `,
      [ListedCourse],
    ),
    () => (session.has('ADMIN') ? { archived } : null),
    (data) => data.courses,
  );
</script>

<Page title={t.title} lead={t.lead} narrow>
  {#snippet actions()}
    {#if session.has('TEACHER')}
      <Button variant="primary" icon="plus" onclick={() => (making = true)}>{t.newCourse}</Button>
    {/if}
  {/snippet}
  <Choice
    label={t.show}
    options={[
      { value: '', label: t.current },
      { value: 'archived', label: t.archived },
    ]}
    bind:value={() => (archived ? 'archived' : ''), (show) => setUrlParams({ show })}
  />
  {#if session.has('TEACHER')}
    <Panel title={t.yours}>
      <Loaded from={mine}>
        {#snippet children({ myCourses })}
          {const taught = $derived(myCourses.filter(({ canTeach }) => canTeach))}
          {#if taught.length > 0}
            <CourseList list={taught} />
          {:else}
            <Empty icon="book" title={t.none} hint={archived ? undefined : t.noneHint} />
          {/if}
        {/snippet}
      </Loaded>
    </Panel>
  {/if}
  {#if session.has('ADMIN')}
    <Panel title={t.others}>
      <Loaded from={all}>
        {#snippet children({ nodes, hasMore })}
          {const others = $derived(nodes.filter(({ viewerRole }) => !viewerRole))}
          {#if others.length > 0}<CourseList list={others} />{:else if !hasMore}<p class="muted">
              {t.none}
            </p>{/if}
          <More of={all} />
        {/snippet}
      </Loaded>
    </Panel>
  {/if}
  {#if session.has('ADMIN') && !archived}<MoveGroups
      onmoved={() => Promise.all([mine.refresh(), all.refresh()])}
    />{/if}
</Page>

{#if making}<NewCourse onclose={() => (making = false)} />{/if}
