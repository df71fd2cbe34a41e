<!-- @component A strategy's chances against the bots, and its map. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatPercent } from '../../i18n/index.ts';
  import { formatSigned } from '../../perfect-play/figures.ts';
  import Select from '../../ui/fields/Select.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Loading from '../../ui/states/Loading.svelte';
  import Refused from '../../ui/states/Refused.svelte';
  import { type Fact, type Language, valuesOf } from '../documents.ts';
  import { t } from '../strategies.messages.ts';
  import { capitalised, labelOf, type StrategyWording } from '../wording.ts';
  import type { Checking } from './checking.svelte.ts';
  import StrategyMap from './StrategyMap.svelte';

  const BOTS = ['againstCautious', 'againstReckless'] as const;
  /** Less would be shown as zero. */
  const VISIBLE = 0.00005;

  interface Props {
    check: Checking;
    language: Language;
    wording: StrategyWording;
    children: Snippet;
  }

  let { check, language, wording, children }: Props = $props();
  const { data, error, refresh } = $derived(check.answer);
  const others = $derived(
    language.facts.filter(
      ({ name }) => name !== data?.map.across && name !== data?.map.down && check.isNamed(name),
    ),
  );

  function optionsOf(fact: Fact) {
    const cases = wording.facts()[fact.name]?.cases;
    return [
      { value: null, label: t.any },
      ...valuesOf(fact).map((value) => ({ value, label: capitalised(cases?.[value] ?? String(value)) })),
    ];
  }
</script>

<div class="stack" aria-busy={!check.upToDate && !error}>
  <Panel title={t.chances}>
    <!-- Figures for other lines than those on show would mislead. -->
    {#if error && !check.upToDate}
      <Refused {error} retry={refresh} />
    {:else if data}
      <div aria-live="polite">
        <dl>
          {#each BOTS as bot (bot)}
            {const change = $derived(data[bot] - (check.before ?? data)[bot])}
            <div>
              <dt class="small muted">{t[bot]}</dt>
              <dd>
                <b class="number">{formatPercent(data[bot], 2)}</b>
                {#if Math.abs(change) >= VISIBLE}
                  <span class={['small', change > 0 ? 'better' : 'worse']}>
                    {t.change(formatSigned(100 * change, 2))}
                  </span>
                {/if}
              </dd>
            </div>
          {/each}
        </dl>
      </div>
      <p class="small muted">{t.exact}</p>
    {:else}
      <Loading />
    {/if}
    {@render children()}
  </Panel>
  {#if data && (check.upToDate || !error)}
    <Panel title={t.map}>
      <StrategyMap map={data.map} {wording} />
      {#if others.length > 0}
        <div class="columns">
          {#each others as fact (fact.name)}
            <Select
              label={labelOf(wording, fact.name)}
              options={optionsOf(fact)}
              bind:value={
                () => check.narrowed[fact.name] ?? null, (value) => (check.narrowed[fact.name] = value)
              }
            />
          {/each}
        </div>
      {/if}
    </Panel>
  {/if}
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  dl > div {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.3;
  }
  dd {
    display: grid;
  }
  b {
    font-size: clamp(1.25rem, 6vw, 1.5rem);
  }
  [aria-busy='true'] b {
    color: var(--muted);
  }
  .better {
    color: var(--accent);
  }
  .worse {
    color: var(--danger);
  }
  .columns {
    --column: 11rem;
    --gap: var(--space-2);
  }
</style>
