<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { graphql, paged } from '$lib/api/index.ts';
  import { t as courseTexts } from '$lib/courses/courses.messages.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { common, groupName } from '$lib/i18n/index.ts';
  import { t as judged } from '$lib/perfect-play/judgement.messages.ts';
  import { RecordFields } from '$lib/perfect-play/records/documents.ts';
  import ScopeField from '$lib/perfect-play/records/ScopeField.svelte';
  import More from '$lib/perfect-play/records/More.svelte';
  import { t } from '$lib/perfect-play/records/records.messages.ts';
  import { currentScope } from '$lib/perfect-play/records/scope.ts';
  import { t as shell } from '$lib/shell/shell.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import { debounced } from '$lib/ui/fields/debounced.svelte.ts';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { setUrlParams, urlParam, urlWith } from '$lib/ui/url-state.ts';
  import { untrack } from 'svelte';
  import ExportButton from './ExportButton.svelte';
  import { t as period } from './period.messages.ts';
  import { currentPeriod } from './period.ts';
  import PeriodField from './PeriodField.svelte';
  import RecordTable from './RecordTable.svelte';

  const GroupsQuery = graphql(
    `
      query GroupRecords(
        $courseId: ID
        $from: DateTime
        $to: DateTime
        $kind: String
        $game: GameSetupInput
        $allRules: Boolean
        $after: String
      ) {
        groups(courseId: $courseId, first: 25, after: $after) {
          nodes {
            id
            name
            role
            builtIn
            record(courseId: $courseId, from: $from, to: $to, kind: $kind, game: $game, allRules: $allRules) {
              ...RecordFields
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    `,
    [RecordFields],
  );
  const StudentsQuery = graphql(
    `
      query StudentRecords(
        $courseId: ID
        $from: DateTime
        $to: DateTime
        $kind: String
        $game: GameSetupInput
        $allRules: Boolean
        $groupId: ID
        $search: String
        $after: String
      ) {
        users(courseId: $courseId, role: STUDENT, groupId: $groupId, search: $search, after: $after) {
          nodes {
            id
            name
            record(courseId: $courseId, from: $from, to: $to, kind: $kind, game: $game, allRules: $allRules) {
              ...RecordFields
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    `,
    [RecordFields],
  );

  const scope = $derived({ ...currentScope(), ...currentPeriod(), courseId: courses.id });
  const groupId = $derived(urlParam('group') || null);
  let typed = $state(urlParam('search'));
  const search = debounced(() => typed);
  $effect(() => {
    const { current } = search;
    untrack(() => current === urlParam('search') || setUrlParams({ search: current }));
  });
  // Back and Forward change the address without making the page anew.
  afterNavigate(({ type }) => void (type === 'goto' || (typed = urlParam('search'))));
  /** A student's own page opens on the same games. */
  const sameGames = $derived(urlWith({ group: '', search: '' }).slice('/records'.length));
  const groups = paged(
    GroupsQuery,
    () => scope,
    (data) => data.groups,
  );
  const students = paged(
    StudentsQuery,
    () => ({ ...scope, groupId, search: search.current }),
    (data) => data.users,
  );
  const byGroup = $derived(courses.id ? period.bySection : t.byGroup);
  const group = $derived(groups.data?.nodes.find(({ id }) => id === groupId));
</script>

<Page title={t.records} lead="{judged.meaning} {t.recordsLead}">
  {#snippet actions()}<ScopeField courseId={courses.id} />{#if courses.current}<ExportButton
        course={courses.current}
        sectionId={groupId}
      /><Button icon="book" href="/gradebook">{shell.gradebook}</Button>{/if}{/snippet}
  <PeriodField />
  {#if groups.data?.nodes.length !== 0}
    <Panel title={byGroup}>
      <Loaded from={groups}>
        {#snippet children({ nodes })}
          <RecordTable
            label={byGroup}
            who={courses.id ? courseTexts.section : t.group}
            rows={nodes
              .filter(({ role }) => role === null || role === 'STUDENT')
              .map((each) => ({
                name: groupName(each),
                href: `${urlWith({ group: each.id })}#students`,
                record: each.record,
              }))}
          />
          <More of={groups} />
        {/snippet}
      </Loaded>
    </Panel>
  {/if}
  <div id="students" tabindex="-1">
    <Panel title={group ? `${t.byStudent}: ${groupName(group)}` : t.byStudent}>
      {#snippet actions()}
        {#if groupId}<Button size="small" onclick={() => setUrlParams({ group: '' })}>
            {t.allStudents}
          </Button>{/if}
        <TextField
          type="search"
          label={common.search}
          placeholder={common.search}
          hideLabel
          bind:value={typed}
        />
      {/snippet}
      <Loaded from={students}>
        {#snippet children({ nodes })}
          <RecordTable
            label={t.byStudent}
            who={t.student}
            rows={nodes.map((each) => ({ ...each, href: `/records/${each.id}${sameGames}` }))}
          />
          <More of={students} />
        {/snippet}
      </Loaded>
    </Panel>
  </div>
</Page>
