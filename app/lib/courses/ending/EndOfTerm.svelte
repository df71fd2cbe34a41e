<!-- @component An owner downloads, archives, restores or deletes their course. -->
<script lang="ts">
  import { apiLanguage } from '../../api/language.ts';
  import { mutation } from '../../api/index.ts';
  import { language } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { confirm } from '../../ui/overlays/confirm.svelte.ts';
  import { toast } from '../../ui/overlays/toasts.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import { download } from '../../ui/sharing/download.ts';
  import type { Course } from '../documents.ts';
  import DeleteDialog from './DeleteDialog.svelte';
  import { ExportCourse, SetArchived } from './documents.ts';
  import { t } from './ending.messages.ts';

  let { course, onchange }: { course: Course; onchange(): Promise<unknown> } = $props();
  const exporting = mutation(ExportCourse);
  const archiving = mutation(SetArchived);
  let deleting = $state(false);

  async function save() {
    const { id, title } = course;
    // Excel in Russian splits at semicolons.
    const file = await exporting.run({ id, semicolons: language.current === 'ru', language: apiLanguage() });
    if (!file) return;
    const bytes = Uint8Array.from(atob(file.courseExport), (character) => character.charCodeAt(0));
    download(`${title}.zip`, bytes, 'application/zip');
  }

  async function setArchived(archived: boolean) {
    const question = { title: t.archiveWhich(course.title), body: t.archiveBody, action: t.archive };
    if (archived && !(await confirm(question))) return;
    if (await archiving.run({ id: course.id, archived })) toast(archived ? t.archived : t.restored);
    await onchange();
  }
</script>

{#snippet saveButton()}
  <Button icon="download" busy={exporting.pending} onclick={save}>{t.download}</Button>
{/snippet}

<Panel title={t.endOfTerm}>
  <div class="step">
    <p class="small muted">{t.downloadHint}</p>
    {@render saveButton()}
  </div>
  <div class="step">
    <p class="small muted">{t.archiveHint}</p>
    <Button
      icon={course.archived ? 'repeat' : 'lock'}
      busy={archiving.pending}
      onclick={() => setArchived(!course.archived)}
    >
      {course.archived ? t.restore : t.archive}
    </Button>
  </div>
  <div class="step">
    <p class="small muted">{t.deleteHint}</p>
    <Button variant="danger" icon="trash" onclick={() => (deleting = true)}>{t.deleteCourse}</Button>
  </div>
</Panel>

<DeleteDialog bind:open={deleting} kind="course" subject={course}>{@render saveButton()}</DeleteDialog>

<style>
  .step {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
  }

  .step + .step {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  p {
    flex: 1 1 14rem;
  }
</style>
