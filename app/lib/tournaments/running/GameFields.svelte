<!-- @component One of the games that have strategies, and its house rules. -->
<script lang="ts">
  import { entryFor } from '../../games/registry.ts';
  import RulesField from '../../games/rules/form/RulesField.svelte';
  import type { GameKind } from '../../games/rules/kinds.ts';
  import type { Rules } from '../../games/rules/setup.ts';
  import Choice from '../../ui/fields/Choice.svelte';
  import { t } from './running.messages.ts';

  interface Props {
    kinds: readonly GameKind[];
    kind: string;
    rules: Rules;
  }

  let { kinds, kind = $bindable(), rules = $bindable() }: Props = $props();
  const game = $derived(kinds.find((each) => each.kind === kind));

  function choose(chosen: string) {
    rules = kinds.find((each) => each.kind === chosen)?.standard ?? {};
    kind = chosen;
  }
</script>

<Choice
  label={t.game}
  options={kinds.map((each) => ({ value: each.kind, label: entryFor(each).name() }))}
  bind:value={() => kind, choose}
/>
{#if game}{#key game}<RulesField {game} bind:rules outlook="none" />{/key}{/if}
