<script lang="ts">
  import { graphql, mutation, query } from '$lib/api/index.ts';
  import { t as courseTexts } from '$lib/courses/courses.messages.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { common, formatNumber, groupName, roleNames } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Menu from '$lib/ui/overlays/Menu.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Table from '$lib/ui/Table.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import type { Group } from '$lib/api/all-groups.ts';
  import { urlSearch } from '$lib/ui/url-choices.svelte.ts';
  import Pager from '../Pager.svelte';
  import { GroupRolePreview, inWords } from '../roles/role-changes.ts';
  import { t as roster } from '../roster.messages.ts';
  import GroupDialog from './GroupDialog.svelte';
  import { t } from './groups.messages.ts';

  const GroupsQuery = graphql(`
    query Groups($courseId: ID, $search: String, $after: String) {
      groups(courseId: $courseId, search: $search, first: 50, after: $after) {
        nodes {
          id
          name
          role
          builtIn
          canManage
          courseId
          memberCount
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `);
  const DeleteGroup = graphql(`
    mutation DeleteGroup($id: ID!) {
      groupDelete(id: $id)
    }
  `);

  let editing = $state.raw<Group | 'new'>();
  const search = urlSearch();
  const filter = $derived({ courseId: courses.id, search: search.current || null });
  let trail = $derived<string[]>(filter && []);
  const list = query(GroupsQuery, () => ({ ...filter, after: trail.at(-1) }));
  const deletion = mutation(DeleteGroup);
  const preview = mutation(GroupRolePreview);

  /** The list may be hours old, so the form starts from what is stored now. */
  async function edit(group: Group) {
    await list.refresh();
    editing = list.data?.groups.nodes.find(({ id }) => id === group.id) ?? group;
  }

  async function remove({ id, name }: Group) {
    const { changes } = (await preview.run({ id })) ?? {};
    if (!changes) return;
    const agreed = await confirm({
      title: t.deleteWhich(name),
      body: [t.deleteBody, ...inWords(changes)].join(' '),
      action: t.delete,
      danger: true,
    });
    if (!agreed || !(await deletion.run({ id }))) return;
    toast(t.deleted(name));
    await list.refresh();
  }
</script>

<Page title={courses.id ? courseTexts.sections : roster.groups} lead={courses.id ? t.sectionsLead : t.lead}>
  {#snippet actions()}
    {#if courses.mayChange}<Button variant="primary" icon="plus" onclick={() => (editing = 'new')}>
        {courses.id ? t.addSection : t.add}
      </Button>{/if}
  {/snippet}

  <Panel>
    <TextField type="search" label={common.search} bind:value={search.typed} />
    <Loaded from={list}>
      {#snippet children({ groups })}
        {#if groups.nodes.length === 0 && !filter.search}
          <Empty icon="people" title={t.noSections} />
        {:else if groups.nodes.length === 0}
          <Empty icon="search" title={common.noMatches} />
        {:else}
          <Table label={roster.groups}>
            <thead>
              <tr>
                <th>{courses.id ? courseTexts.section : roster.group}</th>
                <th class="number">{roster.people}</th>
                <th class="end"><span class="sr-only">{roster.actions}</span></th>
              </tr>
            </thead>
            <tbody>
              {#each groups.nodes as group (group.id)}
                <tr>
                  <th scope="row">
                    <a href="/roster?group={group.id}">{groupName(group)}</a>
                    {#if group.courseId && !courses.id}<span class="small muted">
                        {courses.taught.find(({ id }) => id === group.courseId)?.title ?? t.ofCourse}
                      </span>{/if}
                    {#if group.role}<span class="small muted">
                        {t.grants(roleNames[group.role], group.builtIn)}
                      </span>{/if}
                  </th>
                  <td class="number">{formatNumber(group.memberCount ?? 0)}</td>
                  <td class="end">
                    {#if group.canManage && !group.builtIn && courses.mayChange}
                      <Menu
                        size="small"
                        variant="ghost"
                        icon="more"
                        label={roster.actionsFor(group.name)}
                        items={[
                          { label: roster.edit, icon: 'edit', onselect: () => edit(group) },
                          { label: t.delete, icon: 'trash', danger: true, onselect: () => remove(group) },
                        ]}
                      />
                    {/if}
                  </td>
                </tr>
              {/each}
            </tbody>
          </Table>
        {/if}
        <Pager pageInfo={groups.pageInfo} bind:trail />
      {/snippet}
    </Loaded>
  </Panel>
</Page>

{#if editing}
  <GroupDialog
    group={editing === 'new' ? undefined : editing}
    onclose={() => ((editing = undefined), list.refresh())}
  />
{/if}

<style>
  tbody th {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .muted {
    display: block;
    font-weight: 400;
  }

  .end {
    width: 1px;
  }
</style>
