<script lang="ts">
  import { graphql, session } from '$lib/api/index.ts';
  import type { BotStyle } from '$lib/perfect-play/advice.ts';
  import BotsField from '$lib/perfect-play/bots/BotsField.svelte';
  import CoachField from '$lib/perfect-play/CoachField.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Field from '$lib/ui/fields/Field.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import RulesField from '../../rules/form/RulesField.svelte';
  import type { GameKind } from '../../rules/kinds.ts';
  import ClockField from '../../starting/ClockField.svelte';
  import { preferredCourse } from '../../starting/preferred-course.ts';
  import { t as shared } from '../../starting/start.messages.ts';
  import { starting } from '../../starting/starting.svelte.ts';
  import Seating from './Seating.svelte';
  import { t } from './start.messages.ts';

  let { game }: { game: GameKind } = $props();
  const apart = starting(
    graphql(`
      mutation StartGreed($input: GreedStartInput!) {
        game: greedStart(input: $input) {
          id
        }
      }
    `),
  );
  const together = starting(
    graphql(`
      mutation StartGreedOnDevice($input: GreedStartOnDeviceInput!) {
        game: greedStartOnDevice(input: $input) {
          id
        }
      }
    `),
  );

  const { id = '', name = '' } = session.user ?? {};
  const preferred = preferredCourse();
  const maySeatOthers = session.has('TEACHER', 'STUDENT');
  let oneDevice = $state(!maySeatOthers);
  let players = $state([{ value: id, label: name }]);
  let typed = $state(`${name}\n`);
  let bots = $state<BotStyle[]>([]);
  let coach = $state(false);
  let turnSeconds = $state<number | null>(null);

  // svelte-ignore state_referenced_locally (it is only where the form begins)
  let rules = $state.raw(game.standard);

  function start() {
    const names = typed.split('\n').filter((line) => line.trim());
    if (oneDevice) together.start({ names, bots, coach, turnSeconds, rules });
    else
      apart.start({
        playerIds: players.map(({ value }) => value),
        preferredCourseId: preferred(),
        bots,
        coach,
        turnSeconds,
        rules,
      });
  }
</script>

<Form submit={shared.start} action={oneDevice ? together : apart} onsubmit={start}>
  {#if maySeatOthers}
    <Choice
      label={t.where}
      options={[
        { value: false, label: t.ownDevices, hint: session.has('TEACHER') ? t.seatHint : t.inviteHint },
        { value: true, label: t.oneDevice, hint: t.oneDeviceHint },
      ]}
      bind:value={oneDevice}
    />
  {/if}
  {#if oneDevice}
    <Field label={t.order} hint={t.namesHint(game.maxPlayers)}>
      {#snippet children(control)}<textarea {...control} rows="4" required bind:value={typed}
        ></textarea>{/snippet}
    </Field>
  {:else}
    <Seating most={game.maxPlayers} bind:players />
  {/if}
  <RulesField {game} bind:rules />
  <div class="columns">
    <div class="stack"><ClockField bind:seconds={turnSeconds} /></div>
    <BotsField {game} bind:bots />
  </div>
  <CoachField bind:allowed={coach} />
</Form>

<style>
  .columns {
    --column: 13rem;
  }

  .columns > :global(fieldset) {
    grid-column: 1 / -1;
  }
</style>
