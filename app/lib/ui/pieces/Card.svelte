<!-- @component A playing card, --card-width wide. Without a rank it lies face down. -->
<script lang="ts">
  import { INDICES, PIPS, type Rank, SUITS } from './card-faces.ts';

  /** Without a label the card is decoration. */
  let { rank, suit = 0, label }: { rank?: Rank; suit?: number; label?: string } = $props();
  const id = $props.id();
  const pip = $derived(SUITS[suit % SUITS.length]);
</script>

<svg viewBox="0 0 100 140" role="img" aria-label={label} aria-hidden={!label} class={{ red: suit % 2 }}>
  {#if rank}
    {#each [0, 180] as angle (angle)}
      <path class="index" d={INDICES[rank]} transform="rotate({angle} 50 70) translate(9.5 9) scale(1.1)" />
      <path d={pip} transform="rotate({angle} 50 70) translate(15 38) scale(.58)" />
    {/each}
    {#each PIPS[rank] ?? [] as [x, y] (`${x} ${y}`)}
      <path
        d={pip}
        transform="translate({x} {y}) scale({Number(rank) > 8 ? 0.68 : 0.76}) rotate({y > 70 ? 180 : 0})"
      />
    {:else}
      <path d={pip} transform="translate(50 {rank === 'A' ? 70 : 82}) scale({rank === 'A' ? 2.3 : 1.6})" />
      {#if rank !== 'A'}<path d="m35 60-3-18 10 8 8-13 8 13 10-8-3 18z" fill="#d9a52e" />{/if}
    {/each}
  {:else}
    <pattern
      {id}
      width="9"
      height="9"
      patternUnits="userSpaceOnUse"
      patternTransform="translate(50 70) rotate(45)"
    >
      <path class="back" d="M0 0h9v9H0z" />
      <path d="M0 0h9v9H0z" fill="none" stroke="#fff" stroke-opacity=".3" />
    </pattern>
    <rect x="6" y="6" width="88" height="128" rx="5" fill="url(#{id})" />
    <path class="back" d="m50 40 22 30-22 30-22-30z" stroke="#f0c464" stroke-width="2" />
    <path d={SUITS[3]} fill="#f0c464" transform="translate(50 70) scale(1.1)" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--card-width, 5rem);
    aspect-ratio: 5 / 7;
    border-radius: 9% / 6.4%;
    background: var(--card);
    color: var(--card-black);
    fill: currentColor;
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 14%),
      0 2px 6px rgb(0 0 0 / 28%);
  }

  .red {
    color: var(--card-red);
  }

  .back {
    fill: var(--card-back);
  }

  .index {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
