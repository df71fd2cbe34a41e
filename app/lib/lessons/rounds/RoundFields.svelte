<script lang="ts">
  import { graphql, mutation, newRequestId } from '../../api/index.ts';
  import { entryFor } from '../../games/registry.ts';
  import RulesField from '../../games/rules/form/RulesField.svelte';
  import { type GameKind, setupInput } from '../../games/rules/kinds.ts';
  import { t as starting } from '../../games/starting/start.messages.ts';
  import Notice from '../../ui/states/Notice.svelte';
  import ClockField from '../../games/starting/ClockField.svelte';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import Choice from '../../ui/fields/Choice.svelte';
  import Form from '../../ui/fields/Form.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import CountdownField from '../countdown/CountdownField.svelte';
  import Dealers from './Dealers.svelte';
  import type { Lesson } from '../documents.ts';
  import { nextRound } from './next-round.svelte.ts';
  import { seatingHints } from './rounds.messages.ts';
  import { formatName } from './titles.ts';
  import { t } from '../running.messages.ts';

  const MOST_PLAYED_BY_HAND = 12;

  interface Props {
    lesson: Lesson;
    kinds: readonly GameKind[];
    first: GameKind;
    /** Whether the class can see the form. */
    projected?: boolean;
    onstarted?: () => void;
  }

  let { lesson, kinds, first, projected, onstarted }: Props = $props();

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
  const [last, next] = [lesson.latestRound, nextRound(lesson, kinds, first)];
  const { game, seating, rules, gamesEach } = $derived(next);
  const formats = $derived(kinds.flatMap((game) => game.seatings.map((seating) => ({ game, seating }))));
  let tableSize = $state(last?.seating === 'TABLES' ? last.tableSize : 4);
  let turnSeconds = $state(last?.turnSeconds ?? null);
  let countdownSeconds = $state(last?.countdownSeconds ?? null);
  let chosenBot = $state<boolean>();
  let coach = $state(false);
  let dealt = $state(false);
  let dealerIds = $state<string[]>([]);
  const teacherBot = $derived(chosenBot ?? lesson.participantCount > MOST_PLAYED_BY_HAND);
  const tables = $derived(
    Math.ceil(lesson.participantCount / { AGAINST_TEACHER: 1, PAIRS: 2, TABLES: tableSize || 1 }[seating]),
  );
  const dealing = $derived(game.hasDealers ? entryFor(game).dealing : undefined);
  const obstacle = $derived(dealt ? dealing?.obstacle(rules) : undefined);
  const requestId = newRequestId();

  async function submit() {
    const cardSource = dealt && dealing ? 'DEALER' : 'RANDOM';
    const options = {
      game: setupInput(game, rules),
      seating,
      gamesEach,
      tableSize: seating === 'TABLES' ? tableSize : undefined,
      turnSeconds,
      countdownSeconds,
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
  disabled={lesson.participantCount === 0 || !!obstacle}
  onsubmit={submit}
>
  <div style:--choice="13rem">
    <Choice
      label={t.whatToPlay}
      options={formats.map(({ game, seating }, value) => ({
        value,
        label: formatName(game, seating),
        hint: seatingHints[seating],
      }))}
      bind:value={
        () => formats.findIndex((each) => each.game === game && each.seating === seating),
        (place) => formats[place] && next.choose(formats[place])
      }
    />
  </div>
  {#key game}<RulesField
      {game}
      outlook={projected ? 'folded' : 'shown'}
      dealt={dealt && !!dealing && !obstacle}
      bind:rules={next.rules}
    />{/key}
  <div class="columns" style:--column="11rem">
    <TextField label={t.gamesEach} type="number" min={1} max={50} required bind:value={next.gamesEach} />
    {#if seating === 'TABLES'}
      <TextField
        label={t.tableSize}
        type="number"
        min={game.minPlayers}
        max={game.maxPlayers}
        required
        bind:value={tableSize}
      />
    {:else if seating === 'AGAINST_TEACHER'}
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
    <CountdownField bind:seconds={countdownSeconds} />
  </div>
  <div class="columns" style:--column="14rem">
    <Checkbox label={t.coach} hint={t.coachHint} bind:checked={coach} />
    {#if dealing}<Checkbox label={t.dealt} hint={t.dealtHint} bind:checked={dealt} />{/if}
  </div>
  {#if obstacle}<Notice tone="danger">{obstacle} {starting.dealOrChange}</Notice>
  {:else if dealt && dealing}<Dealers
      cards={tables * (gamesEach ?? 1) * dealing.workload(rules)}
      bind:chosen={dealerIds}
    />{/if}
  {#if lesson.participantCount === 0}<p class="small muted">{t.nobodyYet}</p>{/if}
</Form>
