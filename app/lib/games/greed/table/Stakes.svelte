<script lang="ts">
  import Dice from '../Dice.svelte';
  import type { Game } from '../documents.ts';
  import { t } from '../greed.messages.ts';

  let { game, total }: { game: Game; total: number } = $props();
</script>

<dl>
  <div>
    <dt>{t.setAside}</dt>
    <dd>
      {#if game.setAside.length}<Dice faces={game.setAside} />{:else}–{/if}
    </dd>
  </div>
  <div>
    <dt>{t.turnPoints}</dt>
    <dd class="number points" data-testid="turn-points">{game.turnPoints}</dd>
  </div>
  <div>
    <dt>{t.bankMakes}</dt>
    <dd class="number">{game.turnPoints ? total + game.turnPoints : '–'}</dd>
  </div>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    width: min(100%, 30rem);
    margin-inline: auto;
    padding: var(--space-2);
    border-radius: var(--radius-l);
    background: var(--sunken);
    text-align: center;
  }

  div {
    display: grid;
    grid-row: span 2;
    grid-template-rows: 1fr auto;
    grid-template-rows: subgrid;
  }

  dt {
    align-self: flex-end;
    color: var(--muted);
    font-size: 0.8rem;
  }

  dd {
    display: grid;
    place-items: center;
    min-height: 3rem;
    font-size: 1.4rem;
    font-weight: 700;
  }

  .points {
    color: var(--brass);
    font-size: 1.9rem;
  }

  @media (height < 42rem) {
    dl {
      padding: var(--space-1);
      line-height: 1.15;
    }

    dt {
      font-size: 0.75rem;
    }

    dd {
      min-height: 2.25rem;
    }

    .points {
      font-size: 1.6rem;
    }
  }
</style>
