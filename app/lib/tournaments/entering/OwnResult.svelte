<script lang="ts">
  import { graphql, query } from '../../api/index.ts';
  import { formatNumber } from '../../i18n/index.ts';
  import StrategyLines from '../../strategies/StrategyLines.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import { LineFields } from '../documents.ts';
  import { chance } from '../results/figures.ts';
  import { t as results } from '../results/results.messages.ts';
  import { t } from './entering.messages.ts';

  let { id, kind }: { id: string; kind: string } = $props();
  const own = query(
    graphql(
      `
        query OwnStanding($id: ID!) {
          tournament(id: $id) {
            entryCount
            myStanding {
              place
              score
              againstBestPlay
              bestReplyWins
              costliestLine {
                line
                cost
              }
              before {
                place
                score
                againstBestPlay
              }
              strategy {
                ...LineFields
              }
            }
          }
        }
      `,
      [LineFields],
    ),
    () => ({ id }),
  );

  function costInWords(costliest: { line: number | null; cost: number } | null): string {
    if (!costliest) return t.costsNothing;
    const points = formatNumber(100 * costliest.cost, { maximumSignificantDigits: 2 });
    return costliest.line === null ? t.costliestDefault(points) : t.costliest(costliest.line, points);
  }
</script>

<Loaded from={own}>
  {#snippet children({ tournament })}
    {#if tournament?.myStanding}
      {const { place, score, before, costliestLine, ...mine } = $derived(tournament.myStanding)}
      <div class="felt place">
        <Icon name="trophy" size="2.2rem" />
        <h2>{t.yourPlace(place, tournament.entryCount)}</h2>
        <p>{tournament.entryCount > 1 ? t.yourScore(chance(score)) : results.alone}</p>
        {#if before}<p class="muted">{t.before(before.place, chance(before.score))}</p>{/if}
      </div>
      <Panel title={t.yourStrategy}>
        <dl class="columns">
          <div>
            <dt>{t.againstBestPlay}</dt>
            <dd><b class="number">{chance(mine.againstBestPlay)}</b></dd>
            <dd class="small muted">{before ? t.lastTime(chance(before.againstBestPlay)) : t.ceiling}</dd>
          </div>
          <div>
            <dt>{t.bestReply}</dt>
            <dd><b class="number">{chance(mine.bestReplyWins)}</b></dd>
            <dd class="small muted">{t.bestReplyHint}</dd>
          </div>
        </dl>
        <p>{costInWords(costliestLine)}</p>
        <StrategyLines {kind} lines={mine.strategy} marked={costliestLine?.line} />
      </Panel>
    {:else}
      <Notice>{t.noEntry}</Notice>
    {/if}
  {/snippet}
</Loaded>

<style>
  .place {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-5) var(--space-4);
    border-radius: var(--radius-l);
    text-align: center;
  }

  h2 {
    color: var(--accent);
    font-size: var(--text-xl);
  }

  dl {
    --column: 13rem;
    --gap: var(--space-2);
    align-items: stretch;
  }

  dl div {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  b {
    font-size: 1.6rem;
  }
</style>
