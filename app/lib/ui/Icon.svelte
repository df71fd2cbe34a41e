<script lang="ts">
  import { type IconName, icons } from './icons.ts';

  let { name, size = '1.2em' }: { name: IconName; size?: string } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" style:width={size} style:height={size}>
  <path d={icons[name]} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.22em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
