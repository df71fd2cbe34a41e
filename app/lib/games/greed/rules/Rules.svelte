<script lang="ts">
  import { graphql, query } from '$lib/api/index.ts';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Table from '$lib/ui/Table.svelte';
  import RuleList from '../../rules/RuleList.svelte';
  import Dice from '../Dice.svelte';
  import type { Rules } from '../documents.ts';
  import { t } from './rules.messages.ts';

  let { rules }: { rules: Rules } = $props();
  const { goal, entry, freshDice } = $derived(rules);
  const scoring = query(
    graphql(`
      query GreedScoring {
        greedScoring {
          dice
          points
        }
      }
    `),
  );
</script>

<Loaded from={scoring}>
  {#snippet children({ greedScoring: lines })}
    <Table label={t.scoring}>
      <thead><tr><th>{t.dice}</th><th class="number">{t.points}</th></tr></thead>
      <tbody>
        {#each lines as { dice, points } (dice.join())}
          <tr><td><Dice faces={dice} /></td><td class="number">{points}</td></tr>
        {/each}
      </tbody>
    </Table>
    <RuleList
      rules={[
        t.throwing(Math.max(...lines.map(({ dice }) => dice.length))),
        freshDice ? t.choosingAfresh : t.choosing,
        entry > 0 ? t.entering(entry) : t.enteringFreely,
        t.losing,
        t.winning(goal),
      ]}
    />
  {/snippet}
</Loaded>
