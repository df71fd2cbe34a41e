<script lang="ts">
  import { graphql, mutation } from '../api/index.ts';
  import { language } from '../i18n/index.ts';
  import { download } from '../ui/sharing/download.ts';
  import Menu from '../ui/overlays/Menu.svelte';
  import { t } from './export.messages.ts';

  let { lesson }: { lesson: { id: string; title: string } } = $props();
  const exporting = mutation(
    graphql(`
      query ExportLesson($lessonId: ID!, $rows: ExportRows!, $semicolons: Boolean) {
        lessonExport(lessonId: $lessonId, rows: $rows, semicolons: $semicolons)
      }
    `),
  );

  async function save(rows: 'STUDENTS' | 'DECISIONS') {
    // Excel in Russian splits at semicolons.
    const file = await exporting.run({ lessonId: lesson.id, rows, semicolons: language.current === 'ru' });
    if (file) download(`${lesson.title} - ${rows.toLowerCase()}.csv`, file.lessonExport);
  }

  const items = $derived(
    (['STUDENTS', 'DECISIONS'] as const).map((rows) => ({ label: t[rows], onselect: () => save(rows) })),
  );
</script>

<Menu icon="download" busy={exporting.pending} {items}>{t.export}</Menu>
