<!-- @component How many bots sit down, where the game leaves a choice, and how they play. -->
<script lang="ts">
  import { botNames } from '../../games/names.ts';
  import Choice from '../../ui/fields/Choice.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import type { BotStyle } from '../advice.ts';
  import { BOT_STYLES, t } from './bots.messages.ts';
  import Guided from '../Guided.svelte';
  import type { GameKind } from '../../games/rules/kinds.ts';

  let { game, bots = $bindable() }: { game: GameKind; bots: BotStyle[] } = $props();

  const counts = $derived(
    Array.from({ length: game.maxPlayers }, (_, value) => ({
      value,
      label: value ? String(value) : t.none,
    })),
  );
  const style = $derived(bots[0] ?? 'PERFECT');
  const seat = (length: number, chosen: BotStyle) => (bots = Array.from({ length }, () => chosen));
</script>

{#if game.maxPlayers > game.minPlayers}
  <Select label={t.botCount} options={counts} bind:value={() => bots.length, (count) => seat(count, style)} />
{/if}
{#if bots.length > 0}
  <Guided kind={game.kind}>
    {#snippet children(guide)}<Choice
        label={t.opponent}
        options={BOT_STYLES.map((value) => ({ value, label: botNames[value], hint: guide.habit(value) }))}
        bind:value={() => style, (chosen) => seat(bots.length, chosen)}
      />{/snippet}
  </Guided>
{/if}
