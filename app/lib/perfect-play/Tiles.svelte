<!-- @component A few headline figures. -->
<script lang="ts">
  let { tiles }: { tiles: readonly { label: string; value: string; hint?: string }[] } = $props();
</script>

<dl>
  {#each tiles as { label, value, hint } (label)}
    <div>
      <dt class="small muted">{label}</dt>
      <dd>
        <b class="number">{value}</b>{#if hint}<span class="small muted">{hint}</span>{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-2);
  }
  div {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  dd {
    display: grid;
  }
  b {
    font-size: 1.4rem;
  }
  @media (width < 40rem) {
    dl {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
