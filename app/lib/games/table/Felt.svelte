<!-- @component The cloth that every game is played on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameFields } from '../fields.ts';

  let { game, children }: { game: GameFields; children: Snippet } = $props();
</script>

<section class="felt stack" data-testid="table" data-version={game.version}>{@render children()}</section>

<style>
  section {
    --gap: var(--space-3);
    padding: clamp(var(--space-3), 3.5vw, var(--space-5));

    border: 0.3rem solid #5b3a22;
    border-radius: 1.6rem;
    box-shadow:
      inset 0 0 0 1px rgb(240 196 100 / 45%),
      inset 0 0 1.5rem rgb(0 0 0 / 35%),
      var(--shadow);
  }

  @media (height < 42rem) {
    section {
      --gap: var(--space-2);
      padding-block: var(--space-2);
    }
  }
</style>
