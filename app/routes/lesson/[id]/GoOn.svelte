<!-- @component Under a result. Reading it is what brings on the next game, so the count runs only while it is in view. -->
<script lang="ts">
  import { inbox, mutation } from '$lib/api/index.ts';
  import { DOUBLE_TAP_MS } from '$lib/games/controls.svelte.ts';
  import { Acknowledge } from '$lib/games/mutations.ts';
  import Button from '$lib/ui/Button.svelte';
  import { t } from './place.messages.ts';

  const READING_SECONDS = 5;

  let { gameId, isLast }: { gameId: string; isLast: boolean } = $props();
  const acknowledge = mutation(Acknowledge);
  let left = $state(READING_SECONDS);
  let staying = $state(false);
  let settling = $state(true);
  setTimeout(() => (settling = false), DOUBLE_TAP_MS);

  async function goOn() {
    staying = true;
    await acknowledge.run({ gameId });
  }

  $effect(() => {
    if (staying) return;
    const timer = setInterval(() => document.hidden || --left > 0 || goOn(), 1000);
    return () => clearInterval(timer);
  });
</script>

<div>
  <Button size="large" variant="primary" busy={settling || acknowledge.pending} onclick={goOn}>
    {isLast ? t.goOn : t.nextGame}
  </Button>
  <Button size="large" disabled={staying} onclick={() => (staying = true)}>{t.stay}</Button>
  <p class="small muted number">
    {#if !staying}{t.goesOnIn(left)}{:else if inbox.of('MOVE').length > 0}{t.nextWaits}{/if}
  </p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 15rem));
    gap: var(--space-2) var(--space-3);
    justify-content: center;
  }

  p {
    grid-column: 1 / -1;
    min-height: 1.5em;
    text-align: center;
  }
</style>
