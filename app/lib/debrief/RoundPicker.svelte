<script lang="ts">
  interface Props {
    label: string;
    value: string;
    options: readonly { value: string; label: string }[];
  }

  let { label, value = $bindable(), options }: Props = $props();
</script>

<select class="control small" aria-label={label} bind:value>
  {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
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
