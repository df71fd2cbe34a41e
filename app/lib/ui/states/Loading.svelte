<script lang="ts">
  import { common } from '../../i18n/index.ts';
</script>

<div role="status"><i></i><span class="sr-only">{common.loading}</span></div>

<style>
  div {
    display: grid;
    place-items: center;
    padding: var(--space-6);
    /* A quick answer shows no spinner at all. */
    animation: appear 0.2s 0.3s backwards;
  }

  i {
    width: 1.75rem;
    height: 2.5rem;
    border: 2px solid var(--card);
    border-radius: 0.3rem;
    background: var(--card-back);
    box-shadow: 0 0 0 1px var(--line);
    animation: turn 1.1s ease-in-out infinite;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes turn {
    to {
      transform: rotateY(180deg);
    }
  }
</style>
