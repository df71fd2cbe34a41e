<script lang="ts">
  import { entryFor } from '../../games/registry.ts';
  import HouseRules from '../../games/rules/HouseRules.svelte';
  import { formatDate } from '../../i18n/index.ts';
  import Table from '../../ui/Table.svelte';
  import { formatChange } from '../figures.ts';
  import type { Result } from './documents.ts';
  import { t } from './records.messages.ts';

  const WHEN = { day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' } as const;

  let { results }: { results: readonly Result[] } = $props();
</script>

<Table label={t.games}>
  <thead>
    <tr>
      <th>{t.game}</th><th>{t.result}</th><th class="number">{t.bestMoves}</th><th class="number">
        {t.luck}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each results as { gameId, setup, endedAt, canOpen, won, coached, decisions, mistakes, measure, standing }, index (index)}
      {const name = $derived(entryFor(setup).name())}
      <tr>
        <th scope="row">
          {#if canOpen}<a href="/game/{gameId}#review">{name}</a>{:else}{name}{/if}
          <span class="small muted">
            {endedAt && formatDate(endedAt, WHEN)}{coached ? ` · ${t.coached}` : ''}
          </span>
          <HouseRules {setup} />
        </th>
        <td>{won === null ? '–' : won ? t.won : t.lost}</td>
        <td class="number">{t.bestOf(decisions - mistakes, decisions)}</td>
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

  td {
    white-space: nowrap;
  }

  @media (width < 30rem) {
    tr > :last-child {
      display: none;
    }
  }
</style>
