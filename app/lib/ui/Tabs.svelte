<!-- @component Only the chosen tab's content exists; `children` is handed its value. -->
<script lang="ts" generics="Value extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    value: Value;
    tabs: readonly { value: Value; label: string }[];
    children: Snippet<[Value]>;
  }

  let { label, value = $bindable(), tabs, children }: Props = $props();
</script>

<div>
  <Tabs.Root class="stack" bind:value={() => value, (chosen) => (value = chosen as Value)}>
    <Tabs.List aria-label={label}>
      {#each tabs as tab (tab.value)}<Tabs.Trigger value={tab.value}>{tab.label}</Tabs.Trigger>{/each}
    </Tabs.List>
    {#each tabs as tab (tab.value)}
      <Tabs.Content value={tab.value}>
        {#if tab.value === value}{@render children(value)}{/if}
      </Tabs.Content>
    {/each}
  </Tabs.Root>
</div>

<style>
  div {
    min-width: 0;
  }

  div :global([role='tablist']) {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }

  div :global([role='tab']) {
    min-height: 2.75rem;
    padding: 0 clamp(var(--space-2), 2.5vw, var(--space-4));
    border: 0;
    background: none;
    color: var(--muted);
    font-weight: 600;
  }

  div :global([role='tab'][aria-selected='true']) {
    color: var(--text);
    box-shadow: inset 0 -3px var(--accent);
  }
</style>
