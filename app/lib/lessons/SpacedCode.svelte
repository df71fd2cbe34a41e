<!-- @component A lesson's code in two halves, which are easier to read out. Its text stays one word. -->
<script lang="ts">
  let { code }: { code: string } = $props();
  const half = $derived(code.length / 2);
</script>

<span class="halves"><span>{code.slice(0, half)}</span><span>{code.slice(half)}</span></span>

<style>
  .halves {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0 0.35em;
    justify-content: center;
  }
</style>
