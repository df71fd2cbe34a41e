<script lang="ts">
  import { t } from '../twenty-one.messages.ts';

  let { score, limit }: { score: number | null; limit: number } = $props();
  const bust = $derived((score ?? 0) > limit);
</script>

<b class={['number', { shown: score !== null, bust }]}>
  <span aria-hidden="true">{score ?? '?'}</span>
  <span class="sr-only">{t.sum} {score ?? t.hidden} {bust ? t.bust(limit) : ''}</span>
</b>

<style>
  b {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--sunken);
    color: var(--muted);
    line-height: 1;
  }

  .shown {
    background: var(--card);
    color: var(--card-black);
  }

  /* Its shape tells it apart too. */
  .bust {
    border-radius: 15%;
    background: var(--card-back);
    color: #fff;
  }
</style>
