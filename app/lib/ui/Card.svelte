<!-- @component A playing card, --card-width wide. Without a rank it lies face down. -->
<script lang="ts" module>
  export type Rank = '6' | '7' | '8' | '9' | '10' | 'J' | 'Q' | 'K' | 'A';

  /** Spades, hearts, clubs and diamonds, each about 20 wide around the origin. */
  const SUITS = [
    'M0-11C3-6 10-3 10 2.5c0 5-6 6-8.8 2.5Q1.5 9 4 11h-8q2.5-2 2.8-6C-4 8.5-10 7.5-10 2.5-10-3-3-6 0-11z',
    'M0 10.5C-3 5-10 1-10-4.5-10-11-2-12 0-5.5 2-12 10-11 10-4.5 10 1 3 5 0 10.5z',
    'M-2.8-1.8a5 5 0 1 1 5.6 0A5 5 0 1 1 1.2 5Q1.5 9 4 11h-8q2.5-2 2.8-6a5 5 0 1 1-1.6-6.8z',
    'M0-11.5Q4-5 9 0 4 5 0 11.5-4 5-9 0-4-5 0-11.5z',
  ];

  const pairs = (...rows: number[]) => rows.flatMap((y) => [[37, y] as const, [63, y] as const]);
  const PIPS: Partial<Record<Rank, (readonly [number, number])[]>> = {
    6: pairs(40, 70, 100),
    7: [...pairs(40, 70, 100), [50, 55]],
    8: [...pairs(40, 70, 100), [50, 55], [50, 85]],
    9: [...pairs(38, 59, 81, 102), [50, 70]],
    10: [...pairs(38, 59, 81, 102), [50, 48.5], [50, 91.5]],
  };
</script>

<script lang="ts">
  /** Without a label the card is decoration. */
  let { rank, suit = 0, label }: { rank?: Rank; suit?: number; label?: string } = $props();
  const id = $props.id();
  const pip = $derived(SUITS[suit % SUITS.length]);
</script>

<svg viewBox="0 0 100 140" role="img" aria-label={label} aria-hidden={!label} class={{ red: suit % 2 }}>
  {#if rank}
    {#each [0, 180] as angle (angle)}
      <text x={rank === '10' ? 18 : 15} y="25" transform="rotate({angle} 50 70)">{rank}</text>
      <path d={pip} transform="rotate({angle} 50 70) translate(15 38) scale(.58)" />
    {/each}
    {#each PIPS[rank] ?? [] as [x, y] (`${x} ${y}`)}
      <path d={pip} transform="translate({x} {y}) scale(.8) rotate({y > 70 ? 180 : 0})" />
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
    fill: var(--card-black);
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 14%),
      0 2px 6px rgb(0 0 0 / 28%);
  }

  .red {
    fill: var(--card-red);
  }

  .back {
    fill: var(--card-back);
  }

  text {
    font: 700 23px var(--font);
    letter-spacing: -2px;
    text-anchor: middle;
  }
</style>
