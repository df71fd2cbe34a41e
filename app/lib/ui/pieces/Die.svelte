<!-- @component A die, --die-size wide. Without a face it is the outline of one yet to be thrown. -->
<script lang="ts">
  /** Places on a three by three grid, counted row by row. */
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  let { face = 0, label }: { face?: number; label?: string } = $props();
</script>

<svg
  viewBox="0 0 60 60"
  role="img"
  aria-label={label}
  aria-hidden={!label}
  class={{ blank: !face, one: face === 1 }}
>
  {#each PIPS[face] ?? [] as place (place)}
    <circle cx={16 + (place % 3) * 14} cy={15 + Math.floor(place / 3) * 14} r={face === 1 ? 8 : 5.2} />
  {/each}
</svg>

<style>
  svg {
    --size: var(--die-size, 3rem);
    display: block;
    flex: none;
    width: var(--size);
    height: var(--size);
    border-radius: 22%;
    background: linear-gradient(150deg, #fff, #f1ead8);
    fill: var(--card-black);
    box-shadow:
      inset 0 calc(var(--size) / -16) rgb(90 70 20 / 20%),
      0 0 0 1px rgb(0 0 0 / 18%),
      0 calc(var(--size) / 20) calc(var(--size) / 8) rgb(0 0 0 / 28%);
  }

  .one {
    fill: var(--card-red);
  }

  .blank {
    border: 2px dashed var(--line-strong);
    background: none;
    box-shadow: none;
  }
</style>
