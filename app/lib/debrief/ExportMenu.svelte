<script lang="ts">
  import { graphql, mutation, query } from '../api/index.ts';
  import { apiLanguage } from '../api/language.ts';
  import { language } from '../i18n/index.ts';
  import ScoreboardDialog from '../lessons/desk/ScoreboardDialog.svelte';
  import { t as token } from '../shell/account/token.messages.ts';
  import { download } from '../ui/sharing/download.ts';
  import Menu from '../ui/overlays/Menu.svelte';
  import { t } from './export.messages.ts';

  let { lesson }: { lesson: { id: string; title: string; latestRound: { id: string } | null } } = $props();
  const exporting = mutation(
    graphql(`
      query ExportLesson(
        $lessonId: ID!
        $rows: ExportRows!
        $semicolons: Boolean
        $acrossRules: Boolean
        $language: Language
      ) {
        lessonExport(
          lessonId: $lessonId
          rows: $rows
          semicolons: $semicolons
          acrossRules: $acrossRules
          language: $language
        )
      }
    `),
  );

  const played = query(
    graphql(`
      query LessonSetups($id: ID!, $language: Language) {
        lesson(id: $id) {
          processDiagrams(language: $language) {
            fileName
            bpmn
          }
          rounds {
            setup {
              changed
            }
          }
        }
      }
    `),
    // The round is there so that each new one asks again.
    () => ({ id: lesson.id, language: apiLanguage(), round: lesson.latestRound?.id }),
  );
  const anyHouseRules = $derived(played.data?.lesson?.rounds.some(({ setup }) => setup.changed.length > 0));
  const diagrams = $derived(played.data?.lesson?.processDiagrams ?? []);

  async function save(rows: 'STUDENTS' | 'DECISIONS' | 'ANSWERS' | 'EVENTS', acrossRules = false) {
    // Excel in Russian splits at semicolons. Process-mining tools expect commas in any language.
    const file = await exporting.run({
      lessonId: lesson.id,
      rows,
      acrossRules,
      semicolons: language.current === 'ru' && rows !== 'EVENTS',
      language: apiLanguage(),
    });
    const name = acrossRules ? 'totals' : rows.toLowerCase();
    if (file) download(`${lesson.title} - ${name}.csv`, file.lessonExport);
  }

  let sharing = $state(false);
  const items = $derived([
    ...(['STUDENTS', 'DECISIONS', 'ANSWERS'] as const).map((rows) => ({
      label: t[rows],
      onselect: () => save(rows),
    })),
    ...(anyHouseRules ? [{ label: t.acrossRules, onselect: () => save('STUDENTS', true) }] : []),
    ...(diagrams.length > 0 ? [{ label: t.EVENTS, onselect: () => save('EVENTS') }] : []),
    ...diagrams.map(({ fileName, bpmn }) => ({
      label: diagrams.length > 1 ? t.oneDiagram(fileName) : t.diagram,
      onselect: () => download(fileName, bpmn, 'application/octet-stream'),
    })),
    { label: token.scoreboard, onselect: () => (sharing = true) },
  ]);
</script>

<Menu icon="download" busy={exporting.pending} {items}>{t.export}</Menu>
{#if sharing}<ScoreboardDialog lessonId={lesson.id} onclose={() => (sharing = false)} />{/if}
