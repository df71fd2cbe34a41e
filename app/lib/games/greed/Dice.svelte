<!-- @component A few small dice in a row. -->
<script lang="ts">
  import Die from '$lib/ui/pieces/Die.svelte';

  let { faces }: { faces: readonly number[] } = $props();
</script>

<span role="img" aria-label={faces.join(' ')}>
  {#each faces as face, index (index)}<Die {face} />{/each}
</span>

<style>
  span {
    --die-size: 1.35rem;
    display: inline-flex;
    flex-wrap: wrap;
    gap: 3px;
    vertical-align: middle;
  }
</style>
