<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import { language } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import { download } from '$lib/ui/sharing/download.ts';
  import { urlParam } from '$lib/ui/url-state.ts';
  import { t } from './period.messages.ts';
  import { currentPeriod, isReversed } from './period.ts';

  let { course, sectionId }: { course: { id: string; title: string }; sectionId: string | null } = $props();
  const exporting = mutation(
    graphql(`
      query ExportRecords(
        $courseId: ID!
        $sectionId: ID
        $from: DateTime
        $to: DateTime
        $semicolons: Boolean
      ) {
        courseRecordsExport(
          courseId: $courseId
          sectionId: $sectionId
          from: $from
          to: $to
          semicolons: $semicolons
        )
      }
    `),
  );

  async function save() {
    const period = currentPeriod();
    const days = [period.from && `from ${urlParam('from')}`, period.to && `to ${urlParam('to')}`];
    const name = [course.title.slice(0, 60), 'records', ...days].filter(Boolean).join(' ');
    const semicolons = language.current === 'ru';
    const file = await exporting.run({ courseId: course.id, sectionId, ...period, semicolons });
    if (file) download(`${name}.csv`, file.courseRecordsExport);
  }
</script>

<Button icon="download" busy={exporting.pending} disabled={isReversed()} onclick={save}>{t.export}</Button>
