<!-- @component A chart that fills the room it is given, in the size of the type around it, with its figures as a table. -->
<script lang="ts" module>
  export interface Size {
    width: number;
    height: number;
    em: number;
  }
</script>

<script lang="ts">
  import type { PlotOptions } from '@observablehq/plot';
  import Chart, { type PlotLibrary } from '../../ui/Chart.svelte';
  import Table from '../../ui/Table.svelte';
  import { t } from '../debrief.messages.ts';

  interface Props {
    /** What the chart comes to, in a sentence. */
    finding: string;
    options: (Plot: PlotLibrary, size: Size) => PlotOptions;
    legend?: readonly { mark?: 'bar' | 'diamond' | 'line' | 'band'; label: string }[];
    /** Headings first. */
    table?: readonly (readonly string[])[];
  }

  let { finding, options, legend = [], table = [] }: Props = $props();
  let height = $state(0);
  let em = $state(0);
  let listed = $state(false);
  const [headings, ...rows] = $derived(table);
</script>

<div class="figure">
  <p>{finding}</p>
  <div class="room" bind:clientHeight={height}>
    <span class="ruler" bind:clientHeight={em}></span>
    {#if em}
      <div class="chart">
        <Chart
          label={finding}
          {height}
          fontSize={em}
          options={(Plot, width) => options(Plot, { width, height, em })}
        />
      </div>
    {/if}
  </div>
  {#if legend.length > 0}
    <p class="legend">
      {#each legend as { mark, label } (label)}
        <span class={{ muted: !mark }}>
          {#if mark}<i class={mark}></i>{/if}{label}
        </span>
      {/each}
    </p>
  {/if}
  {#if headings}
    <details bind:open={listed}>
      <summary class="small">{t.figures}</summary>
      {#if listed}
        <Table label={t.figures}>
          <thead>
            <tr>
              {#each headings as heading, column (column)}<th class={{ number: column > 0 }}>
                  {heading}
                </th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each rows as [name, ...cells], row (row)}
              <tr>
                <th scope="row">{name}</th>{#each cells as cell, column (column)}<td class="number">
                    {cell}
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </Table>
      {/if}
    </details>
  {/if}
</div>

<style>
  .figure {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.2em;
    min-width: 0;
  }
  p {
    line-height: 1.25;
  }
  .room {
    position: relative;
    flex: 1;
    min-height: var(--chart-height, 19em);
  }
  .ruler,
  .chart {
    position: absolute;
    inset: 0;
  }
  .ruler {
    height: 0.85em;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2em;
    justify-content: center;
    font-size: 0.85em;
  }
  i {
    display: inline-block;
    width: 1.1em;
    height: 0.75em;
    margin-right: 0.4em;
    background: var(--text);
  }
  .bar {
    background: var(--accent);
  }
  .diamond {
    width: 0.6em;
    height: 0.6em;
    transform: rotate(45deg);
  }
  .line {
    height: 0.16em;
    vertical-align: middle;
  }
  .band {
    opacity: 0.25;
  }
  details {
    display: var(--figures, block);
  }
  summary {
    padding-block: var(--space-1);
    font-weight: 600;
  }
</style>
