<!-- @component Up to three steps, which rise from the lowest to the highest. -->
<script lang="ts">
  import { nameOf } from '$lib/games/names.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { IconName } from '$lib/ui/icons.ts';
  import type { Step } from './documents.ts';
  import { t } from './podium.messages.ts';

  const COLUMN = 6;

  interface Props {
    icon: IconName;
    title: string;
    hint: string;
    empty: string;
    steps: readonly Step[];
    format: (score: number) => string;
    /** A share means little without its count. */
    counted?: boolean;
  }

  let { icon, title, hint, empty, steps, format, counted = false }: Props = $props();
  /** One step alone has room for two columns of bare names. */
  const room = $derived(steps.length === 1 && !counted ? 2 * COLUMN : COLUMN);
</script>

<section aria-label={title}>
  <h3><Icon name={icon} /> {title}</h3>
  <p class="muted hint">{hint}</p>
  {#if steps.length === 0}
    <p class="muted empty">{empty}</p>
  {:else}
    <ol class={['plain', 'number', { low: steps.some(({ sharedBy }) => sharedBy > 1) }]}>
      {#each steps as { rank, score, sharedBy, people } (rank)}
        {const named = $derived(people.filter(({ name }) => name !== null).slice(0, room))}
        <li class={['step', `rank-${rank}`, { shared: named.length > 2, wide: named.length > COLUMN }]}>
          <ul class="plain">
            {#each named as { name, count, outOf }, place (place)}
              <li>
                <bdi>{nameOf({ name: name ?? '' })}</bdi>
                {#if counted}<small class="muted">{t.outOf(count, outOf)}</small>{/if}
              </li>
            {:else}
              <li>
                {rounds.people(sharedBy)}
                {#if counted && people[0] && sharedBy === 1}
                  <small class="muted">{t.outOf(people[0].count, people[0].outOf)}</small>
                {/if}
              </li>
            {/each}
            {#if named.length > 0 && sharedBy > named.length}
              <li class="muted more">{t.more(sharedBy - named.length)}</li>
            {/if}
          </ul>
          <p class="block">
            <span class="rank" aria-hidden="true">{rank}</span>
            <span class="sr-only">{t.place(rank)}</span>
            <span class="score">{format(score)}</span>
          </p>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto auto 1fr / minmax(0, 1fr);
    padding: 0.4em 0.6em 0;
    overflow: hidden;
    border: 0.08em solid var(--line);
    border-radius: 0.6em;
    background: var(--surface);
    line-height: 1.2;
    text-align: center;
  }

  h3 {
    color: var(--accent);
    font: 700 1.25em/1.2 var(--font-display);
  }

  .hint {
    font-size: max(0.875rem, 0.65em);
  }

  .empty {
    place-self: center;
    padding: 1em;
  }

  ol {
    --unit: 1.5em;
    display: flex;
    gap: 0.25em;
    align-items: flex-end;
    justify-content: center;
    padding-top: 0.3em;
  }

  /* Several names need the room. */
  .low {
    --unit: 1.1em;
  }

  .step {
    flex: 0 1 8em;
    min-width: 0;
    animation: rise 0.6s var(--ease) backwards;
  }

  .shared {
    flex-basis: 10em;
  }

  .shared:only-child {
    flex-basis: 14em;
  }

  .wide:only-child {
    flex-grow: 1;
  }

  .wide ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 0.6em;
  }

  .more {
    grid-column: 1 / -1;
  }

  .rank-1 {
    --height: calc(4 * var(--unit));
    --metal: var(--brass);
    order: 1;
    font-weight: 700;
    animation-delay: 1.4s;
  }

  .rank-2 {
    --height: calc(3.1 * var(--unit));
    --metal: #d5dbd8;
    animation-delay: 0.7s;
  }

  .rank-3 {
    --height: calc(2.3 * var(--unit));
    --metal: #dba678;
    order: 2;
  }

  ul {
    margin-bottom: 0.3em;
  }

  ul li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin-top: 0.2em;
  }

  bdi {
    max-height: 2.4em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  .shared ul {
    font-size: 0.85em;
  }

  .shared ul li {
    display: flex;
    gap: 0.5em;
    align-items: baseline;
    justify-content: center;
    margin-top: 0;
    white-space: nowrap;
  }

  .shared bdi {
    text-overflow: ellipsis;
  }

  small {
    flex: none;
    font-size: 0.8em;
    font-weight: 400;
  }

  .block {
    position: relative;
    display: grid;
    align-content: center;
    min-height: var(--height);
    border: 1px solid transparent;
    border-radius: 0.35em 0.35em 0 0;
    background: var(--metal);
    color: var(--on-brass);
    font-weight: 700;
    line-height: 1.05;
  }

  .score {
    font-size: 0.9em;
  }

  .rank {
    font: 700 calc(var(--height) * 0.45) / 1 var(--font-display);
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(2em);
    }
  }
</style>
