<!-- @component The game as a business process, in swimlanes, with the current step lit. -->
<script lang="ts">
  import Panel from '$lib/ui/Panel.svelte';
  import type { Game } from '../documents.ts';
  import { arrows, LANES, steps, t } from './process.ts';
  import { t as game21 } from '../twenty-one.messages.ts';

  let { game }: { game: Game } = $props();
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
      {#each steps(game) as { lane, y, label, lit, question } (`${lane} ${y}`)}
        <li
          class={{ question }}
          aria-current={lit ? 'step' : undefined}
          style:left="{LANES[lane] / 4}%"
          style:top="{y / 6}%"
        >
          <span class="sr-only">{t[lane]}:</span>
          {label}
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
    container-type: inline-size;
  }

  svg {
    display: block;
    overflow: visible;
    fill: var(--muted);
    font-size: 11px;
    text-anchor: middle;
  }

  rect {
    fill: var(--page);
  }

  .lane {
    fill: var(--text);
    font-weight: 700;
  }

  .arrow {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 1.3;
    stroke-linejoin: round;
  }

  li {
    position: absolute;
    display: grid;
    place-content: center;
    width: 20%;
    height: 7%;
    padding-inline: min(0.9vw, 0.3rem);
    padding-inline: 1cqw;
    border: 1px solid var(--line-strong);
    border-radius: 0.35rem;
    background: var(--surface);
    font-size: min(2.6vw, 0.9rem);
    font-size: 3cqw;
    line-height: 1.15;
    text-align: center;
    transform: translate(-50%, -50%);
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
  }
</style>
