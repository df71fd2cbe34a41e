<!-- @component A few chances side by side. Its size follows the font's. -->
<script lang="ts">
  import { chance } from './figures.ts';

  let { figures }: { figures: readonly { label: string; share: number }[] } = $props();
</script>

<dl>
  {#each figures as { label, share } (label)}
    <div>
      <dt>{label}</dt>
      <dd class="number">{chance(share)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }

  div {
    display: grid;
    flex: 1 1 9em;
    align-content: space-between;
    padding: 0.5em 0.7em;
    border-radius: 0.5em;
    background: var(--sunken);
  }

  dt {
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1.25;
  }

  dd {
    font-size: 1.6em;
    font-weight: 700;
  }
</style>
