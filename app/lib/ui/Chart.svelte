<!--
@component An Observable Plot chart, fetched on first use and redrawn when its data, width or language changes.
Colour marks with var(--series-1) to var(--series-5), which follow the theme. `label` says what the chart shows.
-->
<script lang="ts" module>
  export type PlotLibrary = typeof import('@observablehq/plot');
</script>

<script lang="ts">
  import type { PlotOptions } from '@observablehq/plot';
  import { Refusal } from '../api/refusal.ts';
  import Refused from './states/Refused.svelte';

  interface Props {
    label: string;
    options: (Plot: PlotLibrary, width: number) => PlotOptions;
    legend?: readonly { label: string; color: string; dashed?: boolean; symbol?: string }[];
    height?: number;
    fontSize?: number;
  }

  let { label, options, legend, height = 280, fontSize = 13 }: Props = $props();
  let width = $state(0);
  let Plot = $state.raw<PlotLibrary>();
  let failed = $state(false);
  import('@observablehq/plot').then(
    (library) => (Plot = library),
    () => (failed = true),
  );

  function draw(frame: HTMLElement) {
    if (!Plot || !width) return;
    const margins = { marginTop: fontSize * 2.4, marginBottom: fontSize * 3.4, marginLeft: fontSize * 3.8 };
    const chart = Plot.plot({ width, height, ...margins, ...options(Plot, width) });
    // The content policy forbids Plot's own style elements; the rules below stand in for them.
    for (const style of chart.querySelectorAll('style')) style.remove();
    chart.setAttribute('aria-hidden', 'true');
    frame.append(chart);
    return () => chart.remove();
  }
</script>

{#if failed}<Refused error={new Refusal('OFFLINE')} retry={() => location.reload()} />{/if}
<figure hidden={failed} style:font-size="{fontSize}px">
  <div
    role="img"
    aria-label={label}
    style:min-height="{height}px"
    bind:clientWidth={width}
    {@attach draw}
  ></div>
  {#if legend}
    <figcaption class="row">
      {#each legend as { label, color, dashed, symbol } (label)}
        <span><i class={{ dashed, symbol }} style:color aria-hidden="true">{symbol}</i>{label}</span>
      {/each}
    </figcaption>
  {/if}
</figure>

<style>
  figure {
    min-width: 0;
  }

  div :global(svg) {
    --plot-background: var(--surface);
    display: block;
    max-width: 100%;
    height: auto;
    overflow: visible;
    font: inherit;
  }

  div :global(:is(text, tspan)) {
    white-space: pre;
  }

  figcaption {
    justify-content: center;
    padding-top: var(--space-2);
  }

  i {
    display: inline-block;
    width: 1.2em;
    margin-right: 0.4em;
    border-top: 0.7em solid;
    vertical-align: middle;
  }

  .symbol {
    width: auto;
    border: 0;
    font-style: normal;
    vertical-align: baseline;
  }

  .dashed {
    border-top: 0.2em dashed;
  }
</style>
