<!-- @component For a student to learn from: the leaders, the winning strategy and best play. -->
<script lang="ts">
  import { query } from '../../api/index.ts';
  import StrategyLines from '../../strategies/StrategyLines.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { ResultsQuery } from '../documents.ts';
  import BestPlay from '../results/BestPlay.svelte';
  import { leadersOf, tiedBeyond } from '../results/figures.ts';
  import Leaders from '../results/Leaders.svelte';
  import { t } from '../results/results.messages.ts';

  let { id, kind }: { id: string; kind: string } = $props();
  const answer = query(ResultsQuery, () => ({ id }));
  const results = $derived(answer.data?.tournament);
</script>

{#if results && results.entryCount > 1}
  <Panel title={t.leaders}>
    <Leaders standings={leadersOf(results)} more={tiedBeyond(results, leadersOf(results))} />
    <h3>{t.winningStrategy}</h3>
    <StrategyLines {kind} lines={results.winner?.nodes[0]?.strategy ?? []} />
  </Panel>
  <Panel title={t.bestPlay}><BestPlay {results} /></Panel>
{/if}
