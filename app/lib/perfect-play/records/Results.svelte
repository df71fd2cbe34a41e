<script lang="ts">
  import { entryFor } from '../../games/registry.ts';
  import HouseRules from '../../games/rules/HouseRules.svelte';
  import { formatDate } from '../../i18n/index.ts';
  import Table from '../../ui/Table.svelte';
  import { formatChange } from '../figures.ts';
  import { t as judged } from '../judgement.messages.ts';
  import type { Result } from './documents.ts';
  import JudgementCell from './JudgementCell.svelte';
  import { t } from './records.messages.ts';

  const WHEN = { day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' } as const;

  let { results }: { results: readonly Result[] } = $props();

  function outcomeOf({ played, won }: Result): string {
    if (won !== null) return won ? t.won : t.lost;
    return played ? t.unopposed : t.abandoned;
  }
</script>

<Table label={t.games}>
  <thead>
    <tr>
      <th>{t.game}</th><th>{t.result}</th><th class="number">{judged.judgement}</th><th class="number">
        {t.luck}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each results as result, index (index)}
      {const { gameId, setup, endedAt, canOpen, won, coached, measure, standing } = $derived(result)}
      {const name = $derived(entryFor(setup).name())}
      <tr>
        <th scope="row">
          {#if canOpen}<a href="/game/{gameId}#review">{name}</a>{:else}{name}{/if}
          <span class="outcome">{outcomeOf(result)}</span>
          <span class="small muted">
            {endedAt && formatDate(endedAt, WHEN)}{coached ? ` · ${t.coached}` : ''}
          </span>
          <HouseRules {setup} />
        </th>
        <td class={{ 'small muted': won === null }}>{outcomeOf(result)}</td>
        <JudgementCell judged={result} />
        <td class="number">{measure === 'WIN_CHANCE' ? formatChange(measure, standing.luck) : '–'}</td>
      </tr>
    {/each}
  </tbody>
</Table>

<style>
  span {
    display: block;
    font-weight: 400;
  }

  td.number {
    white-space: nowrap;
  }

  td {
    word-break: keep-all;
  }

  @media (width >= 30rem) {
    .outcome {
      display: none;
    }
  }

  /* The result moves under the game's name, and luck gives way. */
  @media (width < 30rem) {
    tr > :global(:nth-child(even)) {
      display: none;
    }
  }
</style>
