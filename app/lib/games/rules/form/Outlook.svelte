<!-- @component What a change of rules does to best play. Nothing waits for it. -->
<script lang="ts">
  import { formatPercent } from '../../../i18n/index.ts';
  import { type GameKind, setupInput } from '../kinds.ts';
  import { t } from '../rules.messages.ts';
  import type { Rules } from '../setup.ts';
  import { solutionOf } from '../solution.svelte.ts';
  import Solving from '../Solving.svelte';

  let { game, rules, dealt }: { game: GameKind; rules: Rules; dealt: boolean } = $props();

  const changed = solutionOf(
    () => setupInput(game, rules),
    () => dealt,
  );
  const standard = solutionOf(
    () => setupInput(game, {}),
    () => dealt,
  );

  const solution = $derived(changed.current);
  const usual = $derived(standard.current?.firstWins);
  const seats = $derived([
    { label: t.first, share: (firstWins: number) => formatPercent(firstWins, 1) },
    { label: t.second, share: (firstWins: number) => formatPercent(1 - firstWins, 1) },
  ]);
</script>

<div class="outlook small" data-testid="outlook" aria-live="polite">
  {#if typeof solution?.firstWins === 'number'}
    <p class="muted">{t.perfectPair}</p>
    <div class="seats">
      {#each seats as { label, share } (label)}
        <p>
          {label}
          <b class="number">{share(solution.firstWins)}</b>
          {#if typeof usual === 'number'}<span class="muted">{t.usually(share(usual))}</span>{/if}
        </p>
      {/each}
    </div>
    <span class="bar"><i style:width="{solution.firstWins * 100}%"></i></span>
    <p>{solution.mixes ? t.mixes : t.neverMixes}</p>
  {:else if changed.error}
    <p>{changed.error.text}</p>
  {:else}
    <Solving {solution} hint={t.needNotWait} />
  {/if}
</div>

<style>
  /* As high while solving as after, so that the start button does not move under the pointer. */
  .outlook {
    display: grid;
    gap: var(--space-1);
    align-content: center;
    min-height: 9.25rem;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.3;
  }
  .seats {
    display: flex;
    gap: var(--space-3);
    justify-content: space-between;
  }
  .seats p {
    display: grid;
  }
  .seats p + p {
    text-align: end;
  }
  b {
    font-size: var(--text-l);
  }
  .bar {
    display: flex;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--series-2);
  }
  i {
    border-right: 2px solid var(--sunken);
    background: var(--series-1);
  }
</style>
