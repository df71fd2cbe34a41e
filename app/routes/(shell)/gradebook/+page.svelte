<script lang="ts">
  import { resource } from '$lib/api/query.svelte.ts';
  import { t as courseTexts } from '$lib/courses/courses.messages.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { common } from '$lib/i18n/index.ts';
  import { t as shell } from '$lib/shell/shell.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import { setUrlParams, urlParam } from '$lib/ui/url-state.ts';
  import ExportForm from './ExportForm.svelte';
  import Grade from './Grade.svelte';
  import { t } from './gradebook.messages.ts';
  import { loadGradebook } from './gradebook.ts';
  import GradeTable from './GradeTable.svelte';

  const ROWS_AT_A_TIME = 60;
  const EXPLAINED = ['PRESENT', 'ABSENT', 'NOT_DUE', 'EXCUSED', 'OVERRIDDEN', 'NOT_SET'] as const;

  const book = resource(() => (courses.id ? { courseId: courses.id } : null), loadGradebook);
  const all = $derived(book.data?.rows ?? []);
  const sections = $derived([
    ...new Map(all.flatMap((row) => row.sections).map((one) => [one.id, one])).values(),
  ]);
  const section = $derived(sections.find(({ id }) => id === urlParam('section')));
  const inSection = $derived(
    all.filter((row) => !section || row.sections.some(({ id }) => id === section.id)),
  );

  let search = $state('');
  let limit = $state(ROWS_AT_A_TIME);
  let exporting = $state(false);
  const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words = $derived(folded(search).split(/[\s,]+/));
  const found = $derived(inSection.filter(({ name }) => words.every((word) => folded(name).includes(word))));
</script>

<Page title={shell.gradebook} lead={t.lead}>
  {#snippet actions()}
    {#if all.length > 0 && book.data?.columns.length}
      <Button icon="download" onclick={() => (exporting = true)}>{t.export}</Button>
    {/if}
  {/snippet}
  {#if !courses.id}
    <Panel><Empty icon="book" title={t.noCourse} hint={t.chooseCourse} /></Panel>
  {:else}
    <Panel>
      <Loaded from={book}>
        {#snippet children({ columns })}
          {#if all.length === 0}
            <Empty icon="people" title={t.noStudents}><Button href="/roster">{t.addStudents}</Button></Empty>
          {:else if columns.length === 0}
            <Empty icon="book" title={t.noColumns} hint={t.noColumnsHint} />
          {:else}
            <div class="row">
              {#if sections.length > 0}
                <Select
                  label={courseTexts.section}
                  hideLabel
                  bind:value={() => section?.id ?? '', (id) => setUrlParams({ section: id })}
                  options={[
                    { value: '', label: courseTexts.allSections },
                    ...sections.map(({ id, name }) => ({ value: id, label: name })),
                  ]}
                />
              {/if}
              <TextField
                type="search"
                label={common.search}
                placeholder={common.search}
                hideLabel
                bind:value={search}
              />
            </div>
            <ul class="plain row small legend">
              {#each EXPLAINED as state (state)}<li><Grade {state} explained /></li>{/each}
            </ul>
            {#if found.length === 0}
              <p class="muted">{common.noMatches}</p>
            {:else}
              <GradeTable label={shell.gradebook} {columns} rows={found} {limit} />
            {/if}
            {#if found.length > limit}
              <div class="row">
                <Button onclick={() => (limit *= 2)}>{common.showMore}</Button>
                <span class="small muted">{t.shown(limit, found.length)}</span>
              </div>
            {/if}
          {/if}
        {/snippet}
      </Loaded>
    </Panel>
  {/if}
</Page>

<Dialog wide bind:open={exporting} title={section ? `${t.exportTitle}: ${section.name}` : t.exportTitle}>
  {#if courses.current}
    <ExportForm
      course={courses.current}
      {section}
      rows={inSection}
      onstale={book.refresh}
      ondone={() => (exporting = false)}
    />
  {/if}
</Dialog>

<style>
  .legend {
    gap: var(--space-1) var(--space-4);
  }
</style>
