<!-- @component The nine faces of a 36-card pack. A card is typed as its letter or its points, then confirmed. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import { announce } from '$lib/ui/overlays/announcer.svelte.ts';
  import type { Rank } from '$lib/ui/pieces/card-faces.ts';
  import Card from '$lib/ui/pieces/Card.svelte';
  import { PACK } from '../pack.ts';
  import { rankInWords } from '../table/explain.ts';
  import { t } from './dealing.messages.ts';
  import { afterKey, isBegun, rankTyped } from './typing.ts';

  let { name, busy, ondeal }: { name: string; busy: boolean; ondeal: (rank: Rank) => unknown } = $props();
  let typed = $state('');
  let typedAt = -Infinity;
  const chosen = $derived(rankTyped(typed));
  const mistyped = $derived(typed !== '' && !chosen && !isBegun(typed));
  const id = $props.id();

  function choose(text: string, at = -Infinity) {
    [typed, typedAt] = [text, at];
    if (chosen) document.getElementById(id)?.focus();
    if (mistyped) announce(t.noSuchCard(typed));
  }

  function onkeydown(event: KeyboardEvent) {
    const elsewhere =
      event.target instanceof Element && event.target.closest('input, select, dialog, [role=menu]');
    if (elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // On a layout without Latin letters, the key's place stands in for its letter.
    const key = /^[ -~]+$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    const next = afterKey(typed, key, event.timeStamp - typedAt);
    if (next !== typed || /^\d$/.test(key)) choose(next, event.timeStamp);
  }
</script>

<svelte:window {onkeydown} />

<div class={['felt', { chosen }]} role="group" aria-label={t.pad}>
  {#each PACK as rank, suit (rank)}
    <button aria-label={rankInWords(rank)} aria-pressed={rank === chosen} onclick={() => choose(rank)}>
      <Card {rank} {suit} />
    </button>
  {/each}
</div>
<Button
  {id}
  variant="primary"
  size="large"
  disabled={!chosen}
  {busy}
  onclick={() => chosen && ondeal(chosen)}
>
  {chosen ? t.deal(rankInWords(chosen), name) : mistyped ? t.noSuchCard(typed) : t.choose}
</Button>
<p class="small muted">{t.keys}</p>

<style>
  div {
    --card-width: 100%;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, min(5.5rem, 11.5vh)));
    gap: var(--space-3) var(--space-4);
    justify-content: center;
    padding: var(--space-4);
    border-radius: var(--radius-l);
  }

  button {
    padding: 0;
    border: 0;
    border-radius: 0.5rem;
    background: none;
    transition: transform 0.12s;
  }

  .chosen [aria-pressed='false'] {
    opacity: 0.8;
  }

  [aria-pressed='true'] {
    transform: scale(1.08);
    outline: 4px solid var(--brass);
  }

  p {
    text-align: center;
  }

  @media (width >= 48rem) {
    div {
      grid-template-columns: repeat(5, minmax(0, 5.5rem));
    }
  }

  /* Two rows leave a phone room for what came of the last card. */
  @media (width < 48rem) and (height < 56rem) {
    div {
      grid-template-columns: repeat(5, minmax(0, 4rem));
      gap: var(--space-2);
      padding: var(--space-2);
    }
  }

  @media (hover: none) {
    p {
      display: none;
    }
  }
</style>
