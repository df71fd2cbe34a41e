<!-- @component The nine faces of a 36-card pack. A card is typed as its letter or its points, then confirmed. -->
<script lang="ts">
  import { messages } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import type { Rank } from '$lib/ui/pieces/card-faces.ts';
  import Card from '$lib/ui/pieces/Card.svelte';

  import { PACK, pointsOf } from '../pack.ts';

  const t = messages({
    pad: { en: 'The card that was drawn', ru: 'Вытянутая карта', zh: '抽到的牌' },
    choose: { en: 'Choose the card', ru: 'Выберите карту', zh: '请选择牌面' },
    deal: (face: string, name: string) => ({
      en: `Deal ${face} to ${name}`,
      ru: `Сдать: ${face} → ${name}`,
      zh: `把 ${face} 发给${name}`,
    }),
    keys: {
      en: 'Keys: 6 to 11, J, Q, K, A. Enter deals, Esc clears.',
      ru: 'Клавиши: 6–11, J, Q, K, A. Enter — сдать, Esc — сбросить.',
      zh: '按键：6 至 11、J、Q、K、A。Enter 发牌，Esc 清除。',
    },
    J: { en: 'Jack', ru: 'Валет', zh: 'J' },
    Q: { en: 'Queen', ru: 'Дама', zh: 'Q' },
    K: { en: 'King', ru: 'Король', zh: 'K' },
    A: { en: 'Ace', ru: 'Туз', zh: 'A' },
  });

  const nameOf = (rank: Rank) =>
    Number(rank) ? rank : `${t[rank as 'J' | 'Q' | 'K' | 'A']} (${pointsOf(rank)})`;

  let { name, busy, ondeal }: { name: string; busy: boolean; ondeal: (points: number) => unknown } = $props();
  let chosen = $state<Rank>();
  /** A 1 has been typed, and the next key says whether it begins 10 or 11. */
  let begun = false;
  const id = $props.id();

  function choose(rank: Rank) {
    [chosen, begun] = [rank, false];
    document.getElementById(id)?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    const elsewhere =
      event.target instanceof Element && event.target.closest('input, select, dialog, [role=menu]');
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') [chosen, begun] = [undefined, false];
    // On a layout without Latin letters, the key's place stands in for its letter.
    const key = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    const rank = key === '0' ? '10' : PACK.find((candidate) => candidate === key);
    if (rank) choose(rank);
    else if (key === '1' && begun) choose('A');
    else if (key === '1') [chosen, begun] = [undefined, true];
  }
</script>

<svelte:window {onkeydown} />

<div class={['felt', { chosen }]} role="group" aria-label={t.pad}>
  {#each PACK as rank, suit (rank)}
    <button aria-label={nameOf(rank)} aria-pressed={rank === chosen} onclick={() => choose(rank)}>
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
  onclick={() => chosen && ondeal(pointsOf(chosen))}
>
  {chosen ? t.deal(nameOf(chosen), name) : t.choose}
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

  @media (hover: none) {
    p {
      display: none;
    }
  }
</style>
