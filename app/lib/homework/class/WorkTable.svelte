<script lang="ts">
  import { untrack } from 'svelte';
  import { graphql, paged } from '../../api/index.ts';
  import { common } from '../../i18n/index.ts';
  import { t as judged } from '../../perfect-play/judgement.messages.ts';
  import { JudgedFields } from '../../perfect-play/judgement.ts';
  import JudgementCell from '../../perfect-play/records/JudgementCell.svelte';
  import Button from '../../ui/Button.svelte';
  import { debounced } from '../../ui/fields/debounced.svelte.ts';
  import Select from '../../ui/fields/Select.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import Empty from '../../ui/states/Empty.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Table from '../../ui/Table.svelte';
  import { urlWith } from '../../ui/url-state.ts';
  import { type Assignment, type Standing, StandingFields } from '../documents.ts';
  import { t as homework, workStatuses } from '../homework.messages.ts';
  import { formatMoment } from '../times/format.ts';
  import { formatMark, isTournament } from '../words.ts';
  import WorkBadge from '../WorkBadge.svelte';
  import { t } from './class.messages.ts';

  const STATUSES = ['NOT_STARTED', 'STARTED', 'DONE', 'MISSED', 'EXCUSED'] as const;

  let { assignment }: { assignment: Assignment } = $props();
  let status = $state<Standing['status'] | null>(null);
  let typed = $state('');
  const search = debounced(() => typed);
  const hasGames = $derived(!isTournament(assignment));

  const rows = paged(
    graphql(
      `
        query ClassWork($id: ID!, $status: WorkStatus, $search: String, $after: String) {
          assignment(id: $id) {
            work(status: $status, search: $search, first: 200, after: $after) {
              nodes {
                studentId
                name
                overridden
                ...StandingFields
                ...JudgedFields
              }
              pageInfo {
                hasNextPage
                endCursor
              }
            }
          }
        }
      `,
      [StandingFields, JudgedFields],
    ),
    () => ({ id: assignment.id, status, search: search.current }),
    (data) => data.assignment?.work,
  );

  // The rows follow the page's subscription, one read at a time, so that a slow read is never starved by the next.
  let readFor = untrack(() => assignment);
  $effect(() => {
    if (rows.loading || readFor === assignment) return;
    readFor = assignment;
    untrack(rows.refresh);
  });
</script>

<div class="columns filters">
  <TextField label={common.search} hideLabel placeholder={common.search} type="search" bind:value={typed} />
  <Select
    label={t.status}
    hideLabel
    options={[
      { value: null, label: t.everyone },
      ...STATUSES.map((value) => ({ value, label: workStatuses[value] })),
    ]}
    bind:value={status}
  />
</div>
<Loaded from={rows}>
  {#snippet children({ nodes, hasMore })}
    {#if nodes.length === 0}
      <Empty icon="search" title={common.noMatches} />
    {:else}
      <Table label={t.students}>
        <thead>
          <tr>
            <th>{t.student}</th>
            <th class="wide">{t.status}</th>
            {#if hasGames}<th class="number">{t.games}</th><th class="number wide">
                {judged.judgement}
              </th>{/if}
            <th class="number">{homework.mark}</th>
          </tr>
        </thead>
        <tbody>
          {#each nodes as work (work.studentId)}
            {#snippet standing()}
              <WorkBadge status={work.status} />
              {#if work.extended}<span class="small muted">{t.until(formatMoment(work.dueAt))}</span>{/if}
            {/snippet}
            <tr>
              <th scope="row">
                <a
                  href={urlWith({ student: work.studentId })}
                  data-sveltekit-noscroll
                  data-sveltekit-keepfocus
                  data-sveltekit-replacestate
                >
                  {work.name}
                </a>
                <div class="narrow">{@render standing()}</div>
              </th>
              <td class="wide">{@render standing()}</td>
              {#if hasGames}
                <td class="number count">{judged.bestOf(work.finished, assignment.games)}</td>
                <JudgementCell judged={work} />
              {/if}
              <td class="number">
                {#if work.overridden && work.mark !== null}<span class="small muted">{t.byTeacher}</span>{/if}
                {#if work.settled}
                  <b>{formatMark(work.mark)}</b>
                {:else}
                  <span class="muted">{formatMark(work.finished > 0 ? work.mark : null)}</span>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </Table>
    {/if}
    {#if hasMore}<Button onclick={rows.more}>{common.showMore}</Button>{/if}
  {/snippet}
</Loaded>

<style>
  .filters {
    --column: 9rem;
    --gap: var(--space-2);
    max-width: 32rem;
  }

  tbody th {
    font-weight: 400;
  }

  a {
    overflow-wrap: anywhere;
  }

  .count {
    white-space: nowrap;
  }

  @media (width >= 44rem) {
    .narrow {
      display: none;
    }
  }

  @media (width < 44rem) {
    .wide,
    .count + :global(td) {
      display: none;
    }
  }
</style>
