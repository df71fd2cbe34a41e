<!-- @component The game as a business process, with the current step lit: in swimlanes, or on a phone as one column. -->
<script lang="ts">
  import Panel from '$lib/ui/Panel.svelte';
  import type { Game } from '../documents.ts';
  import { arrows, LANES, steps, t } from './process.ts';
  import { t as game21 } from '../twenty-one.messages.ts';

  let { game }: { game: Game } = $props();
  const all = $derived(steps(game));
  const id = $props.id();
  const lanes = Object.keys(LANES) as (keyof typeof LANES)[];
</script>

<Panel title={game21.process}>
  <div>
    <svg viewBox="0 0 400 600" aria-hidden="true">
      <marker {id} viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
        <path d="M0 0 8 4 0 8z" />
      </marker>
      {#each lanes as lane, index (lane)}
        <rect x={index * 100 + 1} width={index === 3 ? 99 : 98} height="600" rx="8" />
        <text class="lane" x={index * 100 + 50} y="22">{t[lane]}</text>
      {/each}
      {#each arrows(game) as { path, note } (path)}
        <path class="arrow" d={path} marker-end="url(#{id})" />
        {#if note}<text x={note[1]} y={note[2]}>{note[0]}</text>{/if}
      {/each}
    </svg>
    <ol class="plain">
      {#each all as { lane, y, label, lit, question, branch }, index (`${lane} ${y}`)}
        <li
          class={{
            question,
            before: all[index + 1]?.label === label,
            beside: all[index - 1]?.label === label,
          }}
          aria-current={lit ? 'step' : undefined}
          style:--x="{LANES[lane] / 4}%"
          style:--y="{y / 6}%"
        >
          <span class="who">{t[lane]}:</span>
          {label}
          {#if branch}<span class="branch">{branch}</span>{/if}
          {#if lit}<small>{t.now}</small>{/if}
        </li>
      {/each}
    </ol>
  </div>
</Panel>

<style>
  div {
    position: relative;
    width: min(100%, 30rem);
    margin-inline: auto;
  }

  svg {
    display: block;
    overflow: visible;
    fill: var(--muted);
    font-size: 12px;
    text-anchor: middle;
  }

  rect {
    fill: var(--page);
  }

  .lane {
    fill: var(--text);
    font-size: 11px;
    font-weight: 700;
  }

  .arrow {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 1.3;
    stroke-linejoin: round;
  }

  li {
    position: relative;
    display: grid;
    place-content: center;
    border: 1px solid var(--line-strong);
    border-radius: 0.35rem;
    background: var(--surface);
    line-height: 1.15;
    text-align: center;
  }

  .question {
    border-radius: 2rem;
    font-style: italic;
  }

  [aria-current] {
    border-color: var(--on-brass);
    background: var(--brass);
    color: var(--on-brass);
    box-shadow: 0 0 0 4px rgb(240 196 100 / 40%);
  }

  small {
    position: absolute;
    top: -0.9em;
    left: -0.4em;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--on-brass);
    color: var(--brass);
    font-size: 0.75rem;
  }

  @media (width >= 32rem) {
    li {
      position: absolute;
      top: var(--y);
      left: var(--x);
      width: 20%;
      height: 7%;
      padding-inline: 0.2rem;
      font-size: 0.8rem;
      transform: translate(-50%, -50%);
    }

    /* The lanes and arrows show these. They stay for screen readers. */
    .who,
    .branch {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @media (width < 32rem) {
    svg {
      display: none;
    }

    ol {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 1.25rem var(--space-2);
    }

    li {
      grid-column: span 2;
      gap: 0.15rem;
      padding: var(--space-1);
      font-size: 0.95rem;
      font-weight: 600;
    }

    .before,
    .beside {
      grid-column: auto;
    }

    li + li::before {
      content: '';
      position: absolute;
      top: -0.9rem;
      left: calc(50% - 0.4rem);
      border: 0.4rem solid transparent;
      border-top: 0.55rem solid var(--line-strong);
    }

    .who,
    .branch {
      font-size: 0.8rem;
      font-style: normal;
      font-weight: 400;
    }
  }
</style>
