<!-- @component A share of a whole, beside words that say the same. -->
<script lang="ts">
  let { value, max }: { value: number; max: number } = $props();
</script>

<span aria-hidden="true"><span style:width="{(100 * value) / (max || 1)}%"></span></span>

<style>
  span {
    display: block;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  span span {
    background: var(--accent);
    transition: width 0.4s var(--ease);
  }
</style>
