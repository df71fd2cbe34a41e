<!-- @component Saves the gradebook, and says beforehand whom another system could not recognise. -->
<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import { language } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import { download } from '$lib/ui/sharing/download.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t } from './gradebook.messages.ts';
  import { ExportQuery, type MatchKey, type Row } from './gradebook.ts';

  interface Props {
    course: { id: string; title: string };
    section?: { id: string; name: string };
    /** Those of the section, or of the whole course. */
    rows: readonly Row[];
    onstale(): unknown;
    ondone(): void;
  }

  const KEYS = ['ID_NUMBER', 'EMAIL', 'USERNAME'] as const;
  const MOODLE_FIELDS = { ID_NUMBER: 'useridnumber', EMAIL: 'useremail', USERNAME: 'username' };
  const NAMES_SHOWN = 10;

  let { course, section, rows, onstale, ondone }: Props = $props();
  const exporting = mutation(ExportQuery, { inline: true });

  const lacking = (key: MatchKey) => rows.filter(({ matchKeys }) => !matchKeys.includes(key));
  let form = $state<'PLAIN' | 'MOODLE' | 'CANVAS'>('PLAIN');
  let matchBy = $state(KEYS.reduce((best, key) => (lacking(key).length < lacking(best).length ? key : best)));
  const leftOut = $derived(form === 'PLAIN' ? [] : lacking(matchBy));
  const names = $derived(
    [...leftOut.slice(0, NAMES_SHOWN).map(({ name }) => name), ...(leftOut[NAMES_SHOWN] ? ['…'] : [])].join(
      ', ',
    ),
  );
  const how = $derived(
    {
      PLAIN: t.plainHow,
      MOODLE: t.moodleHow(MOODLE_FIELDS[matchBy]),
      CANVAS: t.canvasHow(matchBy === 'ID_NUMBER' ? 'SIS User ID' : 'SIS Login ID'),
    }[form],
  );

  async function save() {
    const file = await exporting.run({
      courseId: course.id,
      sectionId: section?.id,
      form,
      matchBy,
      leaveOutUnmatched: leftOut.length > 0,
      semicolons: language.current === 'ru',
    });
    if (!file) return onstale();
    const parts = [
      course.title.slice(0, 60),
      section?.name,
      form === 'PLAIN' ? 'gradebook' : form.toLowerCase(),
    ];
    download(`${parts.filter(Boolean).join(' ')}.csv`, file.gradebookExport);
    ondone();
  }
</script>

<Choice
  label={t.form}
  bind:value={form}
  options={[
    { value: 'PLAIN', label: t.PLAIN },
    { value: 'MOODLE', label: 'Moodle' },
    { value: 'CANVAS', label: 'Canvas' },
  ]}
/>
{#if form !== 'PLAIN'}
  <Choice
    label={t.matchBy}
    bind:value={matchBy}
    options={KEYS.map((key) => ({
      value: key,
      label: t[key],
      hint: t.haveIt(rows.length - lacking(key).length, rows.length),
    }))}
  />
{/if}
{#if leftOut.length > 0}
  <Notice tone="warning">
    <p><b>{t.leftOut(leftOut.length, names)}</b></p>
    <p class="small">{t.whyLeftOut}</p>
  </Notice>
{/if}
<p class="small muted">{how}</p>
{#if exporting.error}<Notice tone="danger">{exporting.error.text}</Notice>{/if}
<Button
  variant="primary"
  icon="download"
  busy={exporting.pending}
  disabled={leftOut.length === rows.length}
  onclick={save}
>
  {t.download(rows.length - leftOut.length)}
</Button>
