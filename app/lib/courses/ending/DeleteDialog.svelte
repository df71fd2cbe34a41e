<!-- @component Counts what deleting a course or a lesson would take, and deletes it once that is understood. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { type Snippet, untrack } from 'svelte';
  import { mutation, query } from '../../api/index.ts';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import { toast } from '../../ui/overlays/toasts.svelte.ts';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import { courses } from '../current.svelte.ts';
  import { CoursePreview, DeleteCourse, DeleteLesson, LessonPreview, type Preview } from './documents.ts';
  import { t } from './ending.messages.ts';

  interface Props {
    open: boolean;
    kind: 'course' | 'lesson';
    subject: { id: string; title: string };
    /** A last chance to keep something. */
    children?: Snippet;
  }

  let { open = $bindable(), kind, subject, children: offer }: Props = $props();
  const isCourse = untrack(() => kind === 'course');
  const counted = query(isCourse ? CoursePreview : LessonPreview, () => (open ? { id: subject.id } : null));
  const deleting = mutation(isCourse ? DeleteCourse : DeleteLesson, { inline: true });
  let understood = $state(false);

  const lossesOf = (preview: Preview) =>
    (['lessons', 'assignments', 'games', 'guests', 'students'] as const)
      .filter((name) => preview[name] > 0 && (isCourse || name !== 'lessons'))
      .map((name) => t[name](preview[name]));

  async function remove() {
    // Read now: the page may hear that its subject is gone before the answer comes.
    const { id, title } = subject;
    // Not found, it went by a colleague's hand, or by an earlier try whose answer was lost.
    if (!(await deleting.run({ id })) && deleting.error?.code !== 'NOT_FOUND') return;
    if (isCourse) await (courses.id === id ? courses.choose('') : courses.refresh());
    await goto(isCourse ? '/courses' : '/lessons', { replaceState: true });
    toast(t.deleted(title));
  }

  function forget() {
    understood = false;
    deleting.reset();
  }
</script>

<Dialog bind:open title={t.deleteWhich(subject.title)} onclose={forget}>
  <Loaded from={counted}>
    {#snippet children({ preview })}
      {const losses = $derived(lossesOf(preview))}
      {#if losses.length > 0}
        <p>{t.goes}</p>
        <ul>
          {#each losses as loss (loss)}<li>{loss}</li>{/each}
        </ul>
        {#if preview.runningGames > 0}
          <Notice tone="warning">{t.running(preview.runningGames)}</Notice>
        {/if}
        {#if offer}<div class="row">{@render offer()}</div>{/if}
      {:else}
        <p>{t.nothingPlayed}</p>
      {/if}
      <Checkbox label={t.understood} bind:checked={understood} />
    {/snippet}
  </Loaded>
  {#if deleting.error}<Notice tone="danger">{deleting.error.text}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={() => (open = false)}>{common.cancel}</Button>
    <Button variant="danger" disabled={!understood} busy={deleting.pending} onclick={remove}>
      {t.deleteForGood}
    </Button>
  {/snippet}
</Dialog>

<style>
  ul {
    margin: 0;
    padding-inline-start: 1.25rem;
  }
</style>
