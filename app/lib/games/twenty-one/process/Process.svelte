<!-- @component The game as a business process, with the current step lit: in swimlanes, or on a phone as one column. -->
<script lang="ts">
  import { query } from '$lib/api/index.ts';
  import { apiLanguage } from '$lib/api/language.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import { type Game, rulesOf } from '../documents.ts';
  import { t as game21 } from '../twenty-one.messages.ts';
  import DownloadBpmn from './DownloadBpmn.svelte';
  import { currentSteps, DrawingQuery, t } from './process.ts';

  let { game }: { game: Game } = $props();
  const id = $props.id();
  const options = $derived({ rules: rulesOf(game), cardSource: game.cardSource });
  const diagram = query(DrawingQuery, () => ({ ...options, language: apiLanguage() }));
  const current = $derived(currentSteps(game));
  const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
</script>

<Panel title={game21.process}>
  {#snippet actions()}<DownloadBpmn {...options}>{t.download}</DownloadBpmn>{/snippet}
  <Loaded from={diagram}>
    {#snippet children({ processDiagram })}
      {#if processDiagram}
        {const { width, height, lanes, steps, arrows } = $derived(processDiagram.drawing)}
        <div style:--widest="{width / 15}rem">
          <svg viewBox="0 0 {width} {height}" aria-hidden="true">
            <marker {id} viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
              <path d="M0 0 8 4 0 8z" />
            </marker>
            {#each lanes as lane (lane.id)}
              <rect x={lane.x + 1} width={lane.width - 2} {height} rx="8" />
              <text class="lane" x={lane.x + lane.width / 2} y="22">{lane.name}</text>
            {/each}
            {#each arrows as { path, hasHead, label } (path)}
              <path class="arrow" d={path} marker-end={hasHead ? `url(#${id})` : undefined} />
              {#if label}<text x={label.x} y={label.y}>{label.text}</text>{/if}
            {/each}
          </svg>
          <ol class="plain">
            {#each steps as step, index (step.id)}
              {const lit = $derived(current.includes(step.id))}
              <li
                class={{
                  question: step.isQuestion,
                  before: steps[index + 1]?.name === step.name,
                  beside: steps[index - 1]?.name === step.name,
                }}
                aria-current={lit ? 'step' : undefined}
                style:--x={share(step.x, width)}
                style:--y={share(step.y, height)}
                style:--width={share(step.width, width)}
                style:--height={share(step.height, height)}
              >
                <span class="who">{lanes.find((lane) => lane.id === step.laneId)?.name}:</span>
                {step.name}
                {#if step.detour}<span class="branch">{step.detour}</span>{/if}
                {#if lit}<small>{t.now}</small>{/if}
              </li>
            {/each}
          </ol>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Panel>

<style>
  div {
    position: relative;
    width: min(100%, var(--widest));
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
      width: var(--width);
      height: var(--height);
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
