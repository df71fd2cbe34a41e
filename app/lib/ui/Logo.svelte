<script lang="ts">
  let { size = '1.3rem' }: { size?: string } = $props();
</script>

<span style:font-size={size}><img src="/favicon.svg" alt="" /><b>Facedown</b></span>

<style>
  span {
    display: inline-flex;
    gap: 0.4em;
    align-items: center;
    font-family: var(--font-display);
  }

  img {
    width: 1.6em;
    height: 1.6em;
  }
</style>
