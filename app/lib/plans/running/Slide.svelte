<!-- @component A heading over a little text, for the back row. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fitScreen } from '../../lessons/fit-screen.ts';

  let { above, heading, children }: { above?: string; heading: string; children: Snippet } = $props();
</script>

<div class="slide" {@attach fitScreen}>
  {#if above}<p class="muted"><bdi>{above}</bdi></p>{/if}
  <h2><bdi>{heading}</bdi></h2>
  {@render children()}
</div>

<style>
  .slide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    align-content: center;
    max-width: 37em;
    margin: auto;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  h2 {
    color: var(--accent);
    font: 700 2em/1.15 var(--font-display);
  }
</style>
