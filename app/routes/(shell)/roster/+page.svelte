<script lang="ts">
  import { page } from '$app/state';
  import { mutation, query } from '$lib/api/index.ts';
  import { common, language } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import { debounced } from '$lib/ui/fields/debounced.svelte.ts';
  import { download } from '$lib/ui/sharing/download.ts';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { allGroups, groupOptions } from '$lib/api/all-groups.ts';
  import Pager from './Pager.svelte';
  import { ExportQuery, type Listed, PeopleQuery } from './people.ts';
  import PeopleTable from './PeopleTable.svelte';
  import PersonDialog from './PersonDialog.svelte';
  import { t } from './roster.messages.ts';
  import SelectionBar from './SelectionBar.svelte';
  import WideOnly from './WideOnly.svelte';

  const STANDINGS = {
    active: { active: true },
    noSignIn: { active: true, canSignIn: false },
    deactivated: { active: false },
  };

  let typed = $state('');
  let groupId = $state(page.url.searchParams.get('group') ?? '');
  let standing = $state<keyof typeof STANDINGS>('active');
  let editing = $state.raw<Listed | 'new'>();
  const search = debounced(() => typed.trim());
  const filter = $derived({
    search: search.current || null,
    groupId: groupId || null,
    ...STANDINGS[standing],
  });
  /** The cursor of each page passed so far. Like the selection, it starts afresh with each filter. */
  let trail = $derived<string[]>(filter && []);
  const selected = $derived(filter && new SvelteSet<string>());

  const people = query(PeopleQuery, () => ({ ...filter, after: trail.at(-1) }));
  const groups = allGroups();
  const exporting = mutation(ExportQuery);

  async function exportCsv() {
    // Excel in Russian splits at semicolons.
    const file = await exporting.run({ ...filter, semicolons: language.current === 'ru' });
    if (file) download('roster.csv', file.rosterExport);
  }
</script>

<Page title={t.people}>
  {#snippet actions()}
    <Button icon="download" label={t.export} busy={exporting.pending} onclick={exportCsv}>
      <WideOnly>{t.export}</WideOnly>
    </Button>
    <Button icon="plus" label={t.addPerson} onclick={() => (editing = 'new')}>
      <WideOnly>{t.addPerson}</WideOnly>
    </Button>
    <Button icon="upload" label={t.importList} variant="primary" href="/roster/import">
      <WideOnly>{t.importList}</WideOnly>
    </Button>
  {/snippet}

  <Panel>
    <div class="filters" role="search">
      <TextField type="search" label={common.search} placeholder={t.nameOrUsername} bind:value={typed} />
      <Select label={t.group} options={groupOptions(groups.data ?? [], t.allGroups)} bind:value={groupId} />
      <Select
        label={t.show}
        options={(['active', 'noSignIn', 'deactivated'] as const).map((value) => ({
          value,
          label: t.standing(value),
        }))}
        bind:value={standing}
      />
    </div>
    <Loaded from={people}>
      {#snippet children({ users })}
        {#if users.nodes.length > 0}
          <PeopleTable
            people={users.nodes}
            {selected}
            onedit={(person) => (editing = person)}
            onchange={people.refresh}
          />
        {:else}
          <Empty icon="search" title={common.noMatches} />
        {/if}
        <Pager total={t.peopleCount(users.totalCount)} pageInfo={users.pageInfo} bind:trail />
        {#if selected.size > 0}
          <SelectionBar
            {selected}
            {filter}
            total={users.totalCount}
            groups={groups.data ?? []}
            onchange={people.refresh}
          />
        {/if}
      {/snippet}
    </Loaded>
  </Panel>
</Page>

{#if editing}
  <PersonDialog
    person={editing === 'new' ? undefined : editing}
    groups={groups.data ?? []}
    shownGroupId={groupId}
    onclose={() => ((editing = undefined), people.refresh())}
  />
{/if}

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }

  .filters > :global(:first-child) {
    grid-column: span 2;
  }

  @media (width >= 44rem) {
    .filters {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
