<!-- @component A tournament's page for its teachers: the controls, and then everyone's results. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { query } from '../../api/index.ts';
  import Panel from '../../ui/Panel.svelte';
  import Empty from '../../ui/states/Empty.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { followTournament, ResultsQuery } from '../documents.ts';
  import Bands from '../results/Bands.svelte';
  import BestPlay from '../results/BestPlay.svelte';
  import { comparesRuns } from '../results/figures.ts';
  import { t } from '../results/results.messages.ts';
  import SinceLastRun from '../results/SinceLastRun.svelte';
  import Controls from './Controls.svelte';
  import Matches from './Matches.svelte';
  import Standings from './Standings.svelte';

  let { id }: { id: string } = $props();
  const feed = followTournament(() => id, true);
  const scored = $derived(feed.data?.tournament.status === 'SCORED');
  const answer = query(ResultsQuery, () => (scored ? { id } : null));
</script>

<Loaded from={feed}>
  {#snippet children({ tournament })}
    <Panel>
      <Controls
        {tournament}
        onrepeated={(next) => goto(`/tournaments/${next}`)}
        ondeleted={() => goto('/tournaments')}
      />
    </Panel>
    {#if scored}
      <Loaded from={answer}>
        {#snippet children({ tournament: results })}
          {#if results?.entryCount}
            <div class="split">
              <Panel title={t.standings}>
                <p class="small muted">{results.entryCount > 1 ? t.scoreMeans : t.alone}</p>
                <Standings {id} kind={tournament.setup.kind} compared={!!tournament.previous} />
              </Panel>
              <div class="stack">
                {#if comparesRuns(results)}
                  <Panel title={t.sinceLastRun}><SinceLastRun {results} run={tournament.run} /></Panel>
                {/if}
                <Panel title={t.bestPlay}><BestPlay {results} /></Panel>
              </div>
            </div>
            {#if results.entryCount > 1}
              <Panel title={t.crossTable}>
                <p class="small muted">{t.howToRead}</p>
                <Matches {id} entries={results.entryCount} />
                {#if results.entryCount > 10}<h3>{t.wholeField}</h3>
                  <Bands {results} />{/if}
              </Panel>
            {/if}
          {:else}
            <Empty icon="trophy" title={t.nobody} />
          {/if}
        {/snippet}
      </Loaded>
    {/if}
  {/snippet}
</Loaded>

<style>
  .split {
    --split: minmax(0, 3fr) minmax(0, 2fr);
  }
</style>
