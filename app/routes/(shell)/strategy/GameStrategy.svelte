<!-- @component A choice of rules, and the game's chart once they are solved. -->
<script lang="ts">
  import { entryFor } from '$lib/games/registry.ts';
  import RulesField from '$lib/games/rules/form/RulesField.svelte';
  import { type GameKind, setupInput } from '$lib/games/rules/kinds.ts';
  import { solutionOf } from '$lib/games/rules/solution.svelte.ts';
  import Solving from '$lib/games/rules/Solving.svelte';
  import { urlRules } from '$lib/games/rules/url-rules.svelte.ts';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import Refused from '$lib/ui/states/Refused.svelte';

  let { game }: { game: GameKind } = $props();
  const { strategy } = $derived(entryFor(game));
  // svelte-ignore state_referenced_locally (it is only where the choice begins)
  const chosen = urlRules(game);
  const rules = $derived(chosen.current);
  const solving = solutionOf(() => setupInput(game, rules));
</script>

<div class="stack">
  <RulesField {game} outlook="none" bind:rules={chosen.current} />
  {#if solving.error}
    <Refused error={solving.error} retry={solving.refresh} />
  {:else if typeof solving.current?.firstWins !== 'number'}
    <Solving solution={solving.current} />
  {:else if strategy}
    <Lazy load={strategy} props={{ rules, game }} />
  {/if}
</div>
