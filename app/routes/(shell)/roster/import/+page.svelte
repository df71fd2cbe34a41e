<script lang="ts">
  import { live, mutation } from '$lib/api/index.ts';
  import { t as courseTexts } from '$lib/courses/courses.messages.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { announce } from '$lib/ui/overlays/announcer.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { t as roster } from '../roster.messages.ts';
  import { t } from './import.messages.ts';
  import {
    asksOfColumns,
    asksWho,
    type Corrections,
    ImportProgress,
    type Preview,
    PreviewImport,
    type Source,
    type Stored,
    StoreImport,
  } from './import.ts';
  import Columns from './steps/Columns.svelte';
  import Done from './steps/Done.svelte';
  import Faults from './steps/Faults.svelte';
  import People from './steps/People.svelte';
  import Questions from './steps/Questions.svelte';
  import Skipped from './steps/Skipped.svelte';
  import SourcePicker from './steps/SourcePicker.svelte';
  import Verdict from './steps/Verdict.svelte';

  let source = $state.raw<Source>();
  let corrections = $state.raw<Corrections>({});
  let preview = $state.raw<Preview>();
  let stored = $state.raw<Stored>();
  let pasted = $state('');
  const reading = mutation(PreviewImport, { inline: true });
  const storing = mutation(StoreImport, { inline: true });
  const progress = live(ImportProgress, () => (preview && !reading.pending ? {} : null));
  const busy = $derived(reading.pending || storing.pending);
  const error = $derived(reading.error ?? storing.error);

  async function read(from: Source, corrected: Corrections) {
    if (busy) return;
    const courseId = await courses.idForNew();
    if (courseId === undefined) return;
    const answer = await reading.run({ input: { courseId, ...from, ...corrected, dryRun: true } });
    if (!answer) return;
    [source, corrections, preview] = [from, corrected, answer.rosterImport];
    announce(t.previewReady);
  }

  async function store() {
    if (!source || !preview) return;
    const answer = await storing.run({
      input: { courseId: courses.id, ...source, ...corrections, fingerprint: preview.fingerprint },
    });
    if (answer?.rosterImport.stored) stored = answer.rosterImport;
    // Only storing compares a name with that of another course's student.
    else if (answer?.rosterImport.problems.every(asksWho))
      preview = { ...preview, problems: answer.rosterImport.problems };
    // It may have been stored with its answer lost, and "someone new" would then add them a second time.
    else
      await read(source, { ...corrections, rows: corrections.rows?.map((row) => ({ ...row, isNew: null })) });
  }

  function correct(changes: Corrections) {
    storing.reset();
    return source && read(source, { ...corrections, ...changes });
  }

  function startAgain() {
    [source, preview, stored] = [undefined, undefined, undefined];
    storing.reset();
  }
</script>

<Page title={roster.importList} lead={source ? (source.fileName ?? t.pastedList) : t.lead}>
  {#snippet actions()}
    {#if preview}<Button icon="left" disabled={busy} onclick={startAgain}>{t.another}</Button>{/if}
  {/snippet}

  {#if error && !stored}<Notice tone="danger">{error.text}</Notice>{/if}
  {#if busy}
    {const counts = $derived(storing.pending ? progress.data?.rosterImportProgress : undefined)}
    <label>
      <span role="status">{storing.pending ? t.storing : t.reading}</span>
      {#if counts?.total}<progress value={counts.written} max={counts.total}></progress>{:else}<progress
        ></progress>{/if}
    </label>
  {/if}

  {#if !courses.mayChange}
    {#if !courses.current?.archived}<Notice icon="lock">{courseTexts.ownersOnly}</Notice>{/if}
  {:else if stored}
    <Done people={stored.people} />
  {:else if preview}
    {const step = $derived({ preview, corrections, busy, oncorrect: correct })}
    {#if preview.problems.some(asksOfColumns)}
      <Columns {...step} />
    {:else}
      {#if !preview.problems.every(asksWho)}
        <Faults {...step} />
      {:else if preview.problems.length > 0}
        <Questions {...step} />
      {:else}
        <Verdict {...step} onstore={store} />
      {/if}
      <Columns {...step} />
      <Skipped {...step} />
      {#if preview.problems.length === 0}<People {...step} />{/if}
    {/if}
  {:else}
    <SourcePicker bind:pasted onpick={(picked) => read(picked, {})} />
  {/if}
</Page>

<style>
  progress {
    display: block;
    width: 100%;
    height: 1.5rem;
  }
</style>
