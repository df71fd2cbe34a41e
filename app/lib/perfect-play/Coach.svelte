<script lang="ts">
  import type { GameFields } from '../games/fields.ts';
  import { formatPercent } from '../i18n/index.ts';
  import { factsOf } from './advice.ts';
  import { t } from './advice.messages.ts';
  import Guided from './Guided.svelte';
  import { mixingInWords } from './mixing.ts';
  import Options from './Options.svelte';

  let { game }: { game: GameFields } = $props();

  const advice = $derived(game.coach);
</script>

<section aria-label={t.coach}>
  <p class="small">
    <b>{t.coach}</b>{#if advice}<span class="muted">{` · ${t[advice.measure]}`}</span>{/if}
  </p>
  <Guided kind={game.setup.kind}>
    {#snippet children(guide)}
      {const mixing = $derived(advice && mixingInWords(advice, guide))}
      {#if advice}
        <Options {advice} {guide} />
        {#if mixing}<p class="small"><b>{mixing}</b></p>{/if}
        <p class="small muted">
          {guide.risk(formatPercent(advice.risk))}
          {advice.approximate ? t.approximate : guide.assumption?.(factsOf(advice))}
        </p>
      {:else}
        <p class="small muted">{game.actions.length > 1 ? t.coachSolves : t.coachWaits}</p>
      {/if}
      <p class="sr-only" aria-live="polite">
        {mixing ?? (advice && (advice.nearTie ? t.coachTies : t.coachSays(guide.action(advice.best))))}
      </p>
    {/snippet}
  </Guided>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
    align-content: start;
    min-height: 8.4rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
</style>
