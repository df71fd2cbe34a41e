<script lang="ts">
  import { page } from '$app/state';
  import { graphql, query } from '$lib/api/index.ts';
  import { formatDate, groupName, roleNames } from '$lib/i18n/index.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Pager from '../Pager.svelte';
  import { t as roster } from '../roster.messages.ts';
  import { actions as deeds, nameOf, t } from './audit.messages.ts';
  import EntryPeople from './EntryPeople.svelte';

  const AuditQuery = graphql(`
    query Audit($userId: ID, $after: String) {
      auditLog(userId: $userId, first: 50, after: $after) {
        nodes {
          id
          at
          action
          byImport
          groupName
          lessonTitle
          courseTitle
          role
          previous
          previousRole
          peopleCount
          actor {
            name
            erased
          }
          people(first: 6) {
            id
            name
            erased
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `);

  const filter = $derived({ userId: page.url.searchParams.get('person') });
  let trail = $derived<string[]>(filter && []);
  const log = query(AuditQuery, () => ({ ...filter, after: trail.at(-1) }));
</script>

<Page title={roster.audit} lead={filter.userId ? t.leadOne : t.lead}>
  {#snippet actions()}
    {#if filter.userId}<Button href="/roster/audit">{t.showAll}</Button>{/if}
  {/snippet}

  <Panel>
    <Loaded from={log}>
      {#snippet children({ auditLog })}
        {#if auditLog.nodes.length === 0}<Empty icon="clock" title={t.empty} />{/if}
        <ol class="plain">
          {#each auditLog.nodes as entry (entry.id)}
            {const previous = $derived(entry.previousRole ? roleNames[entry.previousRole] : entry.previous)}
            <li>
              <p class="small muted">
                <time datetime={entry.at}>{formatDate(entry.at)}</time><br />
                <bdi>{entry.actor ? nameOf(entry.actor) : t.console}</bdi>
              </p>
              <div>
                <p class="row">
                  <b>{deeds[entry.action]}</b>
                  {#if entry.groupName}<bdi>{groupName({ name: entry.groupName })}</bdi>{/if}
                  {#if entry.lessonTitle}<bdi>{entry.lessonTitle}</bdi>{/if}
                  {#if entry.courseTitle}<bdi>{entry.courseTitle}</bdi>{/if}
                  {#if entry.role && entry.groupName !== 'Students'}<Badge
                      tone={entry.role === 'STUDENT' ? 'neutral' : 'warning'}
                    >
                      {roleNames[entry.role]}
                    </Badge>{/if}
                  {#if entry.byImport}<Badge icon="upload">{roster.import}</Badge>{/if}
                </p>
                <p class="row small">
                  <EntryPeople {entry} />
                  {#if previous}<span class="muted">{t.was(previous)}</span>{/if}
                </p>
              </div>
            </li>
          {/each}
        </ol>
        <Pager pageInfo={auditLog.pageInfo} bind:trail />
      {/snippet}
    </Loaded>
  </Panel>
</Page>

<style>
  li {
    display: grid;
    gap: var(--space-1) var(--space-4);
    padding-block: var(--space-3);
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .row {
    --gap: var(--space-1) var(--space-3);
  }

  @media (width >= 44rem) {
    li {
      grid-template-columns: 13rem 1fr;
    }
  }
</style>
