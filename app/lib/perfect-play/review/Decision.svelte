<script lang="ts">
  import { formatPercent } from '../../i18n/index.ts';
  import Badge from '../../ui/Badge.svelte';
  import { factsOf } from '../advice.ts';
  import { formatCost } from '../figures.ts';
  import type { Guide } from '../guides.ts';
  import { mixingInWords } from '../mixing.ts';
  import { t as words } from '../advice.messages.ts';
  import Options from '../Options.svelte';
  import { isMistake, type Step } from './documents.ts';
  import { t } from './review.messages.ts';

  let { step, guide }: { step: Step; guide: Guide } = $props();
  const chosen = $derived(guide.action(step.action));
</script>

{#if step.choice}
  {const { advice, cost, kind, graded } = $derived(step.choice)}
  <li>
    <div>
      <p class="row">
        <b><span class="muted number">{step.version}.</span> {chosen}</b>
        {#if !graded}<Badge icon={step.cause === 'BOT' ? 'bot' : 'clock'}>
            {step.cause === 'BOT' ? t.byBot : t.byClock}
          </Badge>
        {:else if kind === 'NEAR_TIE'}<Badge>{t.nearTie}</Badge>
        {:else if kind === 'OBVIOUS'}<Badge icon="check">{t.obvious}</Badge>
        {:else if cost > 0}<Badge tone="danger" icon="alert">{t.mistake}</Badge>
        {:else}<Badge tone="accent" icon="check">{t.good}</Badge>{/if}
      </p>
      <p class="small muted">{guide.knew(factsOf(advice))} {guide.risk(formatPercent(advice.risk))}</p>
      {#if isMistake(step)}
        <p>{t.better(guide.action(advice.best), chosen, formatCost(advice.measure, cost))}</p>
      {:else if advice.mixes}
        <p>{mixingInWords(advice, guide)} {words.neither}</p>
      {:else if advice.options.every(({ value }) => value === advice.options[0]?.value)}
        <p>{t.equal}</p>
      {:else if kind === 'NEAR_TIE'}
        <p>{t.tooClose}</p>
      {/if}
    </div>
    <Options {advice} {guide} />
  </li>
{/if}

<style>
  li {
    display: grid;
    gap: var(--space-2) var(--space-4);
    align-items: start;
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }
  div {
    display: grid;
    gap: var(--space-1);
  }
  @media (width >= 48rem) {
    li {
      grid-template-columns: 1fr 23rem;
    }
  }
</style>
