<!-- @component One slide of a tournament's results, for the back row. -->
<script lang="ts">
  import { nameOf } from '../../games/names.ts';
  import StrategyLines from '../../strategies/StrategyLines.svelte';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import type { Results, Standing, Tournament } from '../documents.ts';
  import Bands from '../results/Bands.svelte';
  import BestPlay from '../results/BestPlay.svelte';
  import CrossTable from '../results/CrossTable.svelte';
  import { leadersOf, tiedBeyond } from '../results/figures.ts';
  import Leaders from '../results/Leaders.svelte';
  import { t } from '../results/results.messages.ts';
  import SinceLastRun from '../results/SinceLastRun.svelte';
  import { t as shared, titleOf } from '../tournaments.messages.ts';
  import { linesOnSlide, type Slide } from './slides.ts';
  import { t as stage } from './stage.messages.ts';

  let {
    tournament,
    results,
    slide,
    names,
  }: { tournament: Tournament; results: Results; slide: Slide; names: boolean } = $props();
  const { entryCount, crossTable } = $derived(results);
  const top = $derived(crossTable?.rows ?? []);
  const leaders = $derived(leadersOf(results));
  const lines = $derived(results.winner?.nodes[0]?.strategy ?? []);
  let everyone = $state(false);

  const isNamed = (standing: Standing) => names && (everyone || leaders.includes(standing));
  const heading = $derived(
    {
      nobody: t.nobody,
      leaders: titleOf(tournament),
      winner: t.winningStrategy,
      matches: entryCount > top.length ? t.amongLeaders : t.crossTable,
      field: t.wholeField,
      bestPlay: t.bestPlay,
      change: t.sinceLastRun,
    }[slide.topic],
  );
</script>

<h2>{heading}</h2>
{#if slide.topic === 'leaders'}
  <p class="muted note">
    {entryCount > 1
      ? `${shared.entries(entryCount)} · ${stage.matches((entryCount * (entryCount - 1)) / 2)}`
      : t.alone}
  </p>
  <div class="narrow" style:font-size="{leaders.length > 6 ? 0.76 : 1.2}em">
    <Leaders
      standings={leaders}
      from={slide.from}
      more={tiedBeyond(results, leaders)}
      labelOf={(standing) => (names ? nameOf(standing) : t.entry(standing.position))}
    />
  </div>
{:else if slide.topic === 'winner'}
  {#if names && top[0] && top[1]?.place !== 1}<p class="muted note"><bdi>{nameOf(top[0])}</bdi></p>{/if}
  {const { shown, rows } = $derived(linesOnSlide(lines))}
  {const more = $derived(lines.length - shown.length)}
  <div class="lines" style:font-size="{rows > 3 ? 0.85 : 1.2}em">
    <StrategyLines kind={tournament.setup.kind} lines={shown} cut={more > 0} />
    {#if more > 0}<p class="muted note">{stage.moreLines(more)}</p>{/if}
  </div>
{:else if slide.topic === 'matches'}
  <p class="muted note">{t.howToRead}</p>
  <div class="table" style:font-size="{top.length > 6 ? 0.8 : 1.1}em">
    <CrossTable
      label={heading}
      rows={top.map((row, index) => ({
        key: String(row.position),
        name: isNamed(row) ? nameOf(row) : undefined,
        chances: crossTable?.chances[index] ?? [],
      }))}
      columns={top.map(({ position }) => String(position))}
    />
  </div>
  {#if names && leaders.length < top.length}
    <div class="ask"><Checkbox label={stage.nameEveryone} bind:checked={everyone} /></div>
  {/if}
{:else if slide.topic === 'field'}
  <p class="muted note">{t.howToRead}</p>
  <div class="table" style:font-size="0.8em"><Bands {results} /></div>
{:else if slide.topic === 'bestPlay'}
  <div class="wide"><BestPlay {results} /></div>
{:else if slide.topic === 'change'}
  <div class="narrow" style:font-size="1.2em"><SinceLastRun {results} run={tournament.run} /></div>
{/if}

<style>
  h2 {
    font-size: 1.4em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .note {
    font-size: 0.75em;
    text-align: center;
  }

  .narrow,
  .wide {
    width: 100%;
    max-width: 26em;
    margin-inline: auto;
  }

  .wide {
    max-width: 38em;
    font-size: 0.92em;
    line-height: 1.35;
  }

  .lines {
    justify-self: center;
    line-height: 1.3;
  }

  /* A faint red on the green felt would be brown. */
  .table {
    --ink: 1;
    --paper: #1d2024;
  }

  .ask {
    justify-self: center;
    font-size: 1rem;
  }
</style>
