<!-- @component One draft for each game, which can be tried under any of its rules. -->
<script lang="ts">
  import RulesField from '$lib/games/rules/form/RulesField.svelte';
  import { type GameKind, setupOf } from '$lib/games/rules/kinds.ts';
  import { urlRules } from '$lib/games/rules/url-rules.svelte.ts';
  import { t } from '$lib/strategies/strategies.messages.ts';
  import StrategyEditor from '$lib/strategies/StrategyEditor.svelte';

  let { game }: { game: GameKind } = $props();
  // svelte-ignore state_referenced_locally (it is only where the choice begins)
  const chosen = urlRules(game);
  const setup = $derived(setupOf(game, chosen.current));
  // svelte-ignore state_referenced_locally (as above)
  let open = $state(setup.changed.length > 0);
</script>

<div class="stack">
  <details bind:open>
    <summary class="small">{t.changeRules}</summary>
    <RulesField {game} outlook="none" bind:rules={chosen.current} />
  </details>
  <StrategyEditor {setup} draftKey={game.kind} />
</div>

<style>
  summary {
    width: fit-content;
    padding-block: var(--space-1);
    font-weight: 600;
  }
</style>
