<script lang="ts">
  import RulesField from '../../../games/rules/form/RulesField.svelte';
  import ClockField from '../../../games/starting/ClockField.svelte';
  import CountdownField from '../../../lessons/countdown/CountdownField.svelte';
  import { seatingHints } from '../../../lessons/rounds/rounds.messages.ts';
  import { formatName } from '../../../lessons/rounds/titles.ts';
  import { t as running } from '../../../lessons/running.messages.ts';
  import Checkbox from '../../../ui/fields/Checkbox.svelte';
  import Choice from '../../../ui/fields/Choice.svelte';
  import Select from '../../../ui/fields/Select.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import type { FormProps } from '../kind.ts';
  import { t } from '../steps.messages.ts';
  import type { RoundSettings } from './settings.ts';

  const USUAL_TABLE = 4;

  let { settings = $bindable(), games }: FormProps<RoundSettings> = $props();
  const game = $derived(games.find(({ kind }) => kind === settings.game));
  const formats = $derived(games.flatMap((game) => game.seatings.map((seating) => ({ game, seating }))));

  function choose(place: number) {
    const format = formats[place];
    if (!format) return;
    const { kind, standard, maxPlayers } = format.game;
    const own =
      kind === settings.game ? {} : ({ game: kind, rules: { ...standard }, cardSource: 'RANDOM' } as const);
    const tableSize = format.seating === 'TABLES' ? Math.min(USUAL_TABLE, maxPlayers) : null;
    settings = { ...settings, ...own, seating: format.seating, tableSize };
  }
</script>

<div style:--choice="13rem">
  <Choice
    label={running.whatToPlay}
    options={formats.map(({ game, seating }, value) => ({
      value,
      label: formatName(game, seating),
      hint: seatingHints[seating],
    }))}
    bind:value={
      () => formats.findIndex((each) => each.game === game && each.seating === settings.seating), choose
    }
  />
</div>
{#if game}
  {#key game}<RulesField {game} bind:rules={settings.rules} />{/key}
  <div class="columns" style:--column="11rem">
    <TextField
      label={running.gamesEach}
      type="number"
      min={1}
      max={50}
      required
      bind:value={settings.gamesEach}
    />
    {#if settings.seating === 'TABLES'}
      <TextField
        label={running.tableSize}
        type="number"
        min={game.minPlayers}
        max={game.maxPlayers}
        bind:value={settings.tableSize}
      />
    {:else if settings.seating === 'AGAINST_TEACHER'}
      <Select
        label={running.yourSeat}
        options={[
          { value: null, label: t.bySize },
          { value: false, label: running.byHand },
          { value: true, label: running.byBot },
        ]}
        bind:value={settings.teacherBot}
      />
    {/if}
    <ClockField bind:seconds={settings.turnSeconds} />
    <CountdownField bind:seconds={settings.countdownSeconds} />
  </div>
  <div class="columns" style:--column="14rem">
    <Checkbox label={running.coach} hint={running.coachHint} bind:checked={settings.coach} />
    {#if game.hasDealers}
      <Checkbox
        label={running.dealt}
        hint={running.dealtHint}
        bind:checked={
          () => settings.cardSource === 'DEALER', (on) => (settings.cardSource = on ? 'DEALER' : 'RANDOM')
        }
      />
    {/if}
  </div>
{/if}
