<!-- @component A page that faces the room. Its type is sized by the screen, to be read from the back row. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    header: Snippet;
    children: Snippet;
    controls?: Snippet;
    /** The content is stretched to the stage's height, and not centred. */
    filled?: boolean;
  }

  let { header, children, controls, filled = false }: Props = $props();
</script>

<div class="felt screen">
  <header class="spread">{@render header()}</header>
  <main class={{ filled }}>{@render children()}</main>
  {@render controls?.()}
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100vh;
    min-height: 100dvh;
  }

  header,
  main {
    padding: 0.6em 1.4em;
    font-size: clamp(1rem, min(2.3vw, 4vh), 4rem);
  }

  header {
    padding-block: 0.3em;
    overflow-wrap: anywhere;
  }

  header :global(h1) {
    font-size: 1.2em;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
  }

  .filled {
    align-content: stretch;
    padding-block: 0 var(--space-2);
  }
</style>
