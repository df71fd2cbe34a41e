<script lang="ts">
  import { asRefusal, graphql, mutation, newRequestId, request } from '../../api/index.ts';
  import ClockField from '../../games/starting/ClockField.svelte';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import Choice from '../../ui/fields/Choice.svelte';
  import Form from '../../ui/fields/Form.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import Dealers from './Dealers.svelte';
  import { type Format, type Lesson, UpdateLesson } from '../documents.ts';
  import { formats } from './rounds.messages.ts';
  import { t } from '../running.messages.ts';

  const MOST_PLAYED_BY_HAND = 12;

  let { lesson, onstarted }: { lesson: Lesson; onstarted?: () => void } = $props();

  const start = mutation(
    graphql(`
      mutation StartRound($input: RoundStartInput!) {
        roundStart(input: $input) {
          id
        }
      }
    `),
    { inline: true },
  );
  // svelte-ignore state_referenced_locally (the last round's settings are only where the form begins)
  const { latestRound: last, nextFormat } = lesson;
  let format = $state<Format>(nextFormat);
  // A game of Greed is many times as long, so neither game inherits the other's count.
  const countIn = (greed: boolean) =>
    last && (last.format === 'GREED_TABLES') === greed ? last.gamesEach : 1;
  const counts = $state({ greed: countIn(true), twentyOne: countIn(false) });
  const game = $derived(format === 'GREED_TABLES' ? 'greed' : 'twentyOne');
  const gamesEach = $derived(counts[game]);
  let tableSize = $state(last?.format === 'GREED_TABLES' ? last.tableSize : 4);
  let turnSeconds = $state(last?.turnSeconds ?? null);
  let chosenBot = $state<boolean>();
  let coach = $state(false);
  let dealt = $state(false);
  let dealerIds = $state<string[]>([]);
  const teacherBot = $derived(chosenBot ?? lesson.participantCount > MOST_PLAYED_BY_HAND);
  const tables = $derived(Math.ceil(lesson.participantCount / (format === 'TWENTY_ONE_IN_PAIRS' ? 2 : 1)));
  const requestId = newRequestId();

  /** Waiting phones turn to its rules. If that fails they show the old ones, which stops nothing. */
  function choose(chosen: Format) {
    format = chosen;
    request(UpdateLesson, { lessonId: lesson.id, input: { nextFormat: chosen } }).catch(asRefusal);
  }

  async function submit() {
    const cardSource = dealt ? 'DEALER' : 'RANDOM';
    const options = {
      format,
      gamesEach,
      tableSize,
      turnSeconds,
      teacherBot,
      coach,
      cardSource,
      dealerIds,
    } as const;
    if (await start.run({ input: { ...options, lessonId: lesson.id, requestId } })) onstarted?.();
  }
</script>

<Form
  submit={t.start((lesson.latestRound?.number ?? 0) + 1)}
  action={start}
  disabled={lesson.participantCount === 0}
  onsubmit={submit}
>
  <div style:--choice="13rem">
    <Choice
      label={t.whatToPlay}
      options={[
        {
          value: 'TWENTY_ONE_AGAINST_TEACHER',
          label: formats.TWENTY_ONE_AGAINST_TEACHER,
          hint: t.againstTeacherHint,
        },
        { value: 'TWENTY_ONE_IN_PAIRS', label: formats.TWENTY_ONE_IN_PAIRS, hint: t.pairsHint },
        { value: 'GREED_TABLES', label: formats.GREED_TABLES, hint: t.tablesHint },
      ]}
      bind:value={() => format, choose}
    />
  </div>
  <div class="columns" style:--column="11rem">
    <TextField label={t.gamesEach} type="number" min={1} max={50} required bind:value={counts[game]} />
    {#if format === 'GREED_TABLES'}
      <TextField label={t.tableSize} type="number" min={1} max={12} required bind:value={tableSize} />
    {:else if format === 'TWENTY_ONE_AGAINST_TEACHER'}
      <Select
        label={t.yourSeat}
        options={[
          { value: false, label: t.byHand },
          { value: true, label: t.byBot },
        ]}
        bind:value={() => teacherBot, (chosen) => (chosenBot = chosen)}
      />
    {/if}
    <ClockField bind:seconds={turnSeconds} />
  </div>
  <div class="columns" style:--column="14rem">
    <Checkbox label={t.coach} hint={t.coachHint} bind:checked={coach} />
    {#if format !== 'GREED_TABLES'}<Checkbox label={t.dealt} hint={t.dealtHint} bind:checked={dealt} />{/if}
  </div>
  {#if dealt && format !== 'GREED_TABLES'}<Dealers games={tables * gamesEach} bind:chosen={dealerIds} />{/if}
  {#if lesson.participantCount === 0}<p class="small muted">{t.nobodyYet}</p>{/if}
</Form>
