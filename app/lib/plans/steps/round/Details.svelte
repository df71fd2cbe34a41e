<script lang="ts">
  import HouseRules from '../../../games/rules/HouseRules.svelte';
  import { gameKinds, setupOf } from '../../../games/rules/kinds.ts';
  import { formatDuration } from '../../../i18n/index.ts';
  import { t } from '../steps.messages.ts';
  import type { RoundSettings } from './settings.ts';

  let { settings }: { settings: RoundSettings } = $props();
  const games = gameKinds();
  const game = $derived(games.data?.find(({ kind }) => kind === settings.game));
  const { gamesEach, tableSize, turnSeconds, countdownSeconds, coach, cardSource } = $derived(settings);
  const options = $derived([
    t.games(gamesEach),
    tableSize && t.tablesOf(tableSize),
    turnSeconds && t.perMove(formatDuration(turnSeconds)),
    countdownSeconds && t.inAll(formatDuration(countdownSeconds)),
    coach && t.withCoach,
    cardSource === 'DEALER' && t.withDealers,
  ]);
</script>

{#if game}<HouseRules setup={setupOf(game, settings.rules)} />{/if}
<p>{options.filter(Boolean).join(' · ')}</p>
