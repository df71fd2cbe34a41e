<!-- @component The numbers that a class gave, with a flag for each mark. It fills the height that it is given. -->
<script lang="ts" module>
  export interface Mark {
    label: string;
    value: number;
    /** It has its place on the axis, and is not drawn yet. */
    hidden?: boolean;
    dashed?: boolean;
  }
</script>

<script lang="ts">
  import { formatNumber } from '../../i18n/index.ts';
  import type { Asked } from '../fields.ts';
  import { formatPlain } from '../numbers.ts';
  import { t } from '../questions.messages.ts';
  import { slotsFor } from './slots.ts';

  let { question, marks }: { question: Asked; marks: readonly Mark[] } = $props();
  let pixels = $state(0);
  let em = $state(16);

  const { bins = [], outliers = 0 } = $derived<Partial<NonNullable<Asked['distribution']>>>(
    question.distribution ?? {},
  );
  const { exact, slots, along } = $derived(
    slotsFor(
      question,
      bins,
      marks.map(({ value }) => value),
    ),
  );
  const most = $derived(Math.max(1, ...slots.map(({ count }) => count)));
  /** In digits. */
  const room = $derived(pixels / em / slots.length / 0.62 || 1);
  const every = $derived.by(() => {
    const needed = (Math.max(...slots.map(({ from }) => formatPlain(from).length)) + 1) / room;
    return [1, 2, 4, 5, 10, 20, 50].find((gap) => gap >= needed) ?? 100;
  });
  const inWords = $derived(
    bins
      .filter(({ count }) => count > 0)
      .map(
        ({ from, to, count }) =>
          `${formatPlain(from)}${exact ? '' : `–${formatPlain(to)}`}: ${t.answerCount(count)}`,
      ),
  );
</script>

<div
  class="histogram number"
  role="img"
  aria-label={[...marks.flatMap(({ hidden, label }) => (hidden ? [] : label)), ...inWords].join('; ')}
  style:padding-top="{marks.length * 1.55 + 1.3}em"
  bind:clientWidth={pixels}
>
  <span class="ruler" bind:clientHeight={em}></span>
  {#each marks as { label, value, hidden, dashed }, row (row)}
    {#if !hidden}
      <span class={['line', { dashed }]} style:left="{along(value)}%" style:top="{row * 1.55 + 1}em"></span>
      <b
        class={['flag', { dashed }]}
        style:left="{along(value)}%"
        style:top="{row * 1.55}em"
        style:transform="translateX(-{along(value)}%)"
      >
        {label}
      </b>
    {/if}
  {/each}
  <div class="slots">
    {#each slots as { from, count }, place (place)}
      <div>
        {#if count > 0}
          <i style:height="{(100 * count) / most}%">
            {#if String(count).length <= room}<span class="count">{formatNumber(count)}</span>{/if}
          </i>
        {/if}
        {#if place % every === 0}<span class={['tick', { exact }]}>{formatPlain(from)}</span>{/if}
      </div>
    {/each}
  </div>
</div>
{#if outliers > 0}<p class="muted">{t.outliers(outliers)}</p>{/if}

<style>
  .histogram {
    position: relative;
    display: flex;
    flex: 1;
    margin-inline: 1em;
    padding-bottom: 1.5em;
    font-size: 0.85em;
    line-height: 1.3;
  }
  .ruler {
    position: absolute;
    height: 1em;
  }
  .slots {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: var(--histogram-height, 8em);
    border-bottom: 0.08em solid var(--line-strong);
  }
  .slots > div {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  i {
    position: absolute;
    inset: auto 7% 0;
    border-radius: 0.15em 0.15em 0 0;
    background: var(--accent);
    font-style: normal;
    transform-origin: bottom;
    animation: grow 0.7s var(--ease);
  }
  .count,
  .tick {
    position: absolute;
    left: 50%;
    white-space: nowrap;
    transform: translateX(-50%);
  }
  .count {
    bottom: 100%;
    /* Over a mark's line. */
    z-index: 2;
    border-radius: 0.2em;
    background: var(--surface);
    font-weight: 700;
  }
  .tick {
    top: calc(100% + 0.25em);
    color: var(--muted);
  }
  .tick:not(.exact) {
    left: 0;
  }
  .line {
    position: absolute;
    bottom: 1.5em;
    z-index: 1;
    margin-left: -0.07em;
    border-left: 0.14em solid var(--text);
    animation: appear 0.5s;
  }
  .line.dashed {
    border-left-style: dashed;
  }
  .flag {
    position: absolute;
    z-index: 2;
    padding: 0 0.45em;
    border: 0.08em solid var(--text);
    border-radius: 0.3em;
    background: var(--text);
    color: var(--surface);
    white-space: nowrap;
    animation: appear 0.5s;
  }
  .flag.dashed {
    background: var(--surface);
    color: var(--text);
  }
  p {
    font-size: 0.85em;
    text-align: center;
  }
  @keyframes grow {
    from {
      transform: scaleY(0);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
