<script lang="ts">
  interface Props {
    label: string;
    value: string;
    options: readonly { value: string; label: string; group?: string }[];
  }

  let { label, value = $bindable(), options }: Props = $props();
  const groups = $derived([...new Set(options.map(({ group }) => group))]);
</script>

{#snippet optionsIn(name?: string)}
  {#each options.filter(({ group }) => group === name) as option (option.value)}
    <option value={option.value}>{option.label}</option>
  {/each}
{/snippet}

<select class="control small" aria-label={label} bind:value>
  {#each groups as group (group)}
    {#if group}<optgroup label={group}>{@render optionsIn(group)}</optgroup>{:else}{@render optionsIn()}{/if}
  {/each}
</select>

<style>
  select {
    width: auto;
    max-width: min(100%, 11.5rem);
    text-overflow: ellipsis;
    min-height: 2.25rem;
    padding-block: 0;
  }
</style>
