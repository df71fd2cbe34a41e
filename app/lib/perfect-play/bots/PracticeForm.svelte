<script lang="ts">
  import { graphql } from '../../api/index.ts';
  import { t as shared } from '../../games/starting/start.messages.ts';
  import { starting } from '../../games/starting/starting.svelte.ts';
  import Form from '../../ui/fields/Form.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import type { BotStyle } from '../advice.ts';
  import { t } from './bots.messages.ts';
  import BotsField from './BotsField.svelte';
  import CoachField from '../CoachField.svelte';
  import RulesField from '../../games/rules/form/RulesField.svelte';
  import { type GameKind, setupInput } from '../../games/rules/kinds.ts';

  let { game }: { game: GameKind } = $props();
  const action = starting(
    graphql(`
      mutation Practise($input: PracticeStartInput!) {
        game: practiceStart(input: $input) {
          id
        }
      }
    `),
  );
  let bots = $state<BotStyle[]>(['PERFECT']);
  let first = $state(true);
  let coach = $state(false);

  // svelte-ignore state_referenced_locally (it is only where the form begins)
  let rules = $state.raw(game.standard);

  const start = () =>
    action.start({ game: setupInput(game, rules), bots, seat: first ? 1 : bots.length + 1, coach });
</script>

<Form submit={shared.start} {action} onsubmit={start}>
  <BotsField {game} bind:bots />
  {#if bots.length > 0}
    <Select
      label={t.order}
      options={[
        { value: true, label: t.first },
        { value: false, label: t.last },
      ]}
      bind:value={first}
    />
  {/if}
  <RulesField {game} bind:rules />
  <CoachField bind:allowed={coach} />
</Form>
