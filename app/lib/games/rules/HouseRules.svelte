<!-- @component What differs from the standard game, if anything does. Its size follows the font's. -->
<script lang="ts">
  import { t } from '../games.messages.ts';
  import { differences } from './differences.ts';
  import type { Setup } from './setup.ts';

  /** Without `named`, only screen readers hear that these are house rules. */
  let { setup, named = false }: { setup: Setup; named?: boolean } = $props();
</script>

{#if setup.changed.length > 0}
  <span class="rules" data-testid="house-rules">
    <span class={named ? 'name' : 'sr-only'}>{t.houseRules}</span>
    {#each differences(setup) as words (words)}<b>{words}<span class="sr-only">.</span></b>{' '}{/each}
  </span>
{/if}

<style>
  .rules {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.35em;
    align-items: baseline;
    font-size: 0.85em;
    line-height: 1.3;
  }
  .name {
    font-weight: 600;
  }
  b {
    padding: 0.1em 0.55em;
    border: 1px solid transparent;
    border-radius: 0.35em;
    background: var(--brass);
    color: var(--on-brass);
  }
</style>
