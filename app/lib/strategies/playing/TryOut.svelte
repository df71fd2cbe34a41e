<!-- @component Starts a game against the lines, or one to watch. -->
<script lang="ts">
  import { graphql } from '../../api/index.ts';
  import { botNames } from '../../games/names.ts';
  import type { GameSetupInput } from '../../games/rules/kinds.ts';
  import { t as shared } from '../../games/starting/start.messages.ts';
  import { starting } from '../../games/starting/starting.svelte.ts';
  import { common } from '../../i18n/index.ts';
  import type { BotStyle } from '../../perfect-play/advice.ts';
  import { BOT_STYLES } from '../../perfect-play/bots/bots.messages.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/fields/Choice.svelte';
  import Form from '../../ui/fields/Form.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import type { Line } from '../lines.ts';
  import { t } from '../strategies.messages.ts';
  import { rememberEditor } from './way-back.ts';

  let { game, lines }: { game: GameSetupInput; lines: Line[] } = $props();
  const action = starting(
    graphql(`
      mutation StrategyPlay($input: StrategyPlayInput!) {
        game: strategyPlay(input: $input) {
          id
        }
      }
    `),
  );
  let open = $state(false);
  let watching = $state(false);
  let bot = $state<BotStyle>('CAUTIOUS');
  let seat = $state(1);

  function ask(toWatch: boolean) {
    action.reset();
    [watching, open] = [toWatch, true];
  }

  function start() {
    rememberEditor();
    action.start({ game, strategy: lines, seat, watchAgainst: watching ? bot : null });
  }
</script>

<div class="columns">
  <Button icon="play" onclick={() => ask(false)}>{t.playAgainst}</Button>
  <Button icon="eye" onclick={() => ask(true)}>{t.watch}</Button>
</div>

<Dialog bind:open title={watching ? t.watch : t.playAgainst}>
  <Form submit={shared.start} {action} onsubmit={start}>
    {#if watching}
      <p>{t.notInRecord}</p>
      <Select
        label={t.opponent}
        options={BOT_STYLES.map((value) => ({ value, label: botNames[value] }))}
        bind:value={bot}
      />
    {/if}
    <Choice
      label={t.whoFirst}
      options={[
        { value: 1, label: watching ? t.yours : common.you },
        { value: 2, label: watching ? botNames[bot] : t.yours },
      ]}
      bind:value={seat}
    />
  </Form>
</Dialog>

<style>
  .columns {
    --column: 12rem;
    --gap: var(--space-2);
    align-items: stretch;
  }
</style>
