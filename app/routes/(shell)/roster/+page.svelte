<script lang="ts">
  import { mutation, query } from '$lib/api/index.ts';
  import { t as courseTexts } from '$lib/courses/courses.messages.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { common, language } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import { download } from '$lib/ui/sharing/download.ts';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { allGroups, groupOptions } from '$lib/api/all-groups.ts';
  import { urlText, urlSearch } from '$lib/ui/url-choices.svelte.ts';
  import CardDialog from './cards/CardDialog.svelte';
  import { type Card, cardChanges } from './cards/issued.svelte.ts';
  import Pager from './Pager.svelte';
  import { ExportQuery, type Listed, PeopleQuery, PersonQuery } from './people/documents.ts';
  import { t as enrolment } from './people/enrolment.messages.ts';
  import PeopleTable from './people/PeopleTable.svelte';
  import PersonDialog from './people/PersonDialog.svelte';
  import { t } from './roster.messages.ts';
  import SelectionBar from './people/SelectionBar.svelte';
  import WideOnly from './people/WideOnly.svelte';

  const STANDINGS = {
    active: { active: true },
    noSignIn: { active: true, canSignIn: false },
    unprinted: { active: true, cardUnprinted: true },
    deactivated: { active: false },
  };
  const standings = ['active', 'noSignIn', 'unprinted', 'deactivated'] as const;

  const search = urlSearch();
  const group = urlText('group');
  const show = urlText('show');
  const standing = $derived(standings.find((each) => each === show.current) ?? 'active');
  let editing = $state.raw<Listed | 'new'>();
  /** Held here, since a new card can take its owner's row out of the list. */
  let card = $state.raw<Card>();
  const filter = $derived({
    courseId: courses.id,
    search: search.current || null,
    groupId: group.current || null,
    ...STANDINGS[standing],
  });
  /** The cursor of each page passed so far. Like the selection, it starts afresh with each filter. */
  let trail = $derived<string[]>(filter && []);
  const selected = $derived(filter && new SvelteSet<string>());

  const people = query(PeopleQuery, () => ({ ...filter, after: trail.at(-1) }));
  const reading = mutation(PersonQuery);
  const groups = allGroups(() => courses.id);
  const exporting = mutation(ExportQuery);

  // A bookmark may name a group that has since been deleted.
  $effect(() => {
    if (group.current && groups.data?.every(({ id }) => id !== group.current))
      untrack(() => (group.current = ''));
  });

  // Cards are made in several places, and even a lost answer may have made some.
  let changesSeen = cardChanges.count;
  $effect(() => {
    if (cardChanges.count === changesSeen) return;
    changesSeen = cardChanges.count;
    untrack(people.refresh);
  });

  const refresh = () => void cardChanges.count++;

  /** The list may be hours old, so the form starts from what is stored now. */
  async function edit({ id }: Listed) {
    const [stored] = await Promise.all([reading.run({ id }), groups.refresh()]);
    editing = stored?.user ?? undefined;
    if (stored?.user !== null) return;
    toast(t.gone, 'info');
    refresh();
  }

  async function exportCsv() {
    // Excel in Russian splits at semicolons.
    const file = await exporting.run({ ...filter, semicolons: language.current === 'ru' });
    if (file) download('roster.csv', file.rosterExport);
  }
</script>

<Page
  title={courses.id ? courseTexts.studentsTitle : t.people}
  lead={courses.current?.canManage === false ? courseTexts.ownersOnly : undefined}
>
  {#snippet actions()}
    <Button icon="download" label={t.export} busy={exporting.pending} onclick={exportCsv}>
      <WideOnly>{t.export}</WideOnly>
    </Button>
    {#if courses.mayChange}
      <Button icon="plus" label={t.addPerson} onclick={() => (editing = 'new')}>
        <WideOnly>{t.addPerson}</WideOnly>
      </Button>
      <Button icon="upload" label={t.importList} variant="primary" href="/roster/import">
        <WideOnly>{t.importList}</WideOnly>
      </Button>
    {/if}
  {/snippet}

  <Panel>
    <div class="filters" role="search">
      <TextField type="search" label={common.search} placeholder={t.searchBy} bind:value={search.typed} />
      <Select
        label={courses.id ? courseTexts.section : t.group}
        options={groupOptions(groups.data ?? [], courses.id ? courseTexts.allSections : t.allGroups)}
        bind:value={group.current}
      />
      <Select
        label={t.show}
        options={standings
          .filter(
            (each) =>
              courses.mayChange || !('canSignIn' in STANDINGS[each] || 'cardUnprinted' in STANDINGS[each]),
          )
          .map((value) => ({ value, label: t.standing(value) }))}
        bind:value={() => standing, (value) => (show.current = value === 'active' ? '' : value)}
      />
    </div>
    <Loaded from={people}>
      {#snippet children({ users })}
        {#if users.nodes.length > 0}
          <PeopleTable
            people={users.nodes}
            groups={groups.data ?? []}
            {selected}
            onedit={edit}
            oncard={(made) => (card = made)}
            onchange={refresh}
          />
        {:else if courses.id && !filter.search && !filter.groupId && standing === 'active'}
          <Empty
            icon="people"
            title={enrolment.noStudents}
            hint={courses.mayChange ? enrolment.noStudentsHint : undefined}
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
            onchange={refresh}
          />
        {/if}
      {/snippet}
    </Loaded>
  </Panel>
</Page>

{#if card}<CardDialog {card} onclose={() => ((card = undefined), refresh())} />{/if}
{#if editing}
  <PersonDialog
    person={editing === 'new' ? undefined : editing}
    groups={groups.data ?? []}
    shownGroupId={group.current}
    onclose={() => ((editing = undefined), refresh())}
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
