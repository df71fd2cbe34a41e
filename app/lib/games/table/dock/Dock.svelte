<!-- @component Holds what a player presses. On a phone it lies along the foot of the screen, however the page is scrolled. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
  let height = $state(0);
  const page = [document.documentElement.style, document.body.style];

  $effect(() => {
    for (const style of page) style.setProperty('--dock-height', `${height}px`);
    return () => page.forEach((style) => style.removeProperty('--dock-height'));
  });

  /** Scrolls the foot of the table out from under the dock as the page grows, until the player scrolls for themselves. */
  function showTable(dock: HTMLElement) {
    let restedAt = scrollY;
    const observer = new ResizeObserver(() => {
      if (scrollY !== restedAt) return;
      const floor =
        getComputedStyle(dock).position === 'fixed' ? dock.getBoundingClientRect().top : innerHeight;
      const hidden = (dock.parentElement?.getBoundingClientRect().bottom ?? 0) - floor;
      // Such as the teacher's question, which comes before the table.
      const above = document.querySelector('[data-stays-in-view]')?.getBoundingClientRect().top;
      scrollBy(0, Math.min(Math.max(hidden, 0), above ?? Infinity));
      restedAt = scrollY;
    });
    observer.observe(document.body, { box: 'border-box' });
    return () => observer.disconnect();
  }
</script>

<div data-testid="dock" bind:offsetHeight={height} {@attach showTable}>{@render children()}</div>

<style>
  /* Inherited, each change of it would restyle the whole page. */
  @property --dock-height {
    syntax: '*';
    inherits: false;
  }

  div {
    position: sticky;
    bottom: var(--space-2);
    /* Above toasts, which a scrolled table can meet. */
    z-index: 41;
    display: grid;
    grid-template-columns: minmax(0, 31rem);
    gap: var(--space-1);
    justify-content: center;
    width: min(100%, 31rem);
    margin-inline: auto;
  }

  @media (height < 50rem) {
    div {
      padding: var(--space-2);
      border-radius: calc(var(--radius-l) + var(--space-1));
      background: var(--felt-deep);
    }
  }

  @media (width < 40rem), (height < 34rem) {
    div {
      position: fixed;
      inset: auto 0 0;
      /* Under menus, which can reach it. */
      z-index: 20;
      width: auto;
      padding: var(--space-2) var(--space-3) calc(var(--space-2) + env(safe-area-inset-bottom));
      border-top: 1px solid rgb(240 196 100 / 45%);
      border-radius: 0;
      background: var(--felt-deep);
      box-shadow: 0 -0.25rem 1rem rgb(0 0 0 / 25%);
    }

    :global(html) {
      scroll-padding-bottom: calc(var(--dock-height, 5rem) + var(--space-1));
    }

    :global(body) {
      padding-bottom: var(--dock-height, 0);
    }
  }
</style>
