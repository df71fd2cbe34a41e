<!-- @component A whole page: one person's totals, their trend and their games. -->
<script lang="ts">
  import { graphql, paged, query } from '../../api/index.ts';
  import { formatNumber, formatPercent } from '../../i18n/index.ts';
  import Empty from '../../ui/states/Empty.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { formatSigned } from '../figures.ts';
  import Tiles from '../Tiles.svelte';
  import { type Scope, RecordFields, ResultFields, type Totals } from './documents.ts';
  import ScopeField from './ScopeField.svelte';
  import More from './More.svelte';
  import { t } from './records.messages.ts';
  import Results from './Results.svelte';
  import Trend from './Trend.svelte';

  let { id, title, lead }: { id: string; title?: string; lead: string } = $props();
  let scope = $state.raw<Scope>({});

  const person = query(
    graphql(
      `
        query PersonRecord($id: ID!, $kind: String, $game: GameSetupInput, $allRules: Boolean) {
          user(id: $id) {
            name
            record(kind: $kind, game: $game, allRules: $allRules) {
              ...RecordFields
            }
          }
        }
      `,
      [RecordFields],
    ),
    () => ({ id, ...scope }),
  );
  const results = paged(
    graphql(
      `
        query PersonResults(
          $id: ID!
          $kind: String
          $game: GameSetupInput
          $allRules: Boolean
          $after: String
        ) {
          user(id: $id) {
            results(kind: $kind, game: $game, allRules: $allRules, first: 30, after: $after) {
              nodes {
                ...ResultFields
              }
              pageInfo {
                hasNextPage
                endCursor
              }
            }
          }
        }
      `,
      [ResultFields],
    ),
    () => ({ id, ...scope }),
    ({ user }) => user?.results,
  );

  const tiles = ({ quality, decisions, mistakes, wins, games, luck, skill }: Totals) => [
    {
      label: t.quality,
      value: quality === null ? '–' : formatPercent(quality),
      hint: t.bestOf(decisions - mistakes, decisions),
    },
    { label: t.wins, value: formatNumber(wins), hint: t.ofGames(games) },
    { label: t.luck, value: formatSigned(luck), hint: t.inWins },
    { label: t.skill, value: formatSigned(skill), hint: t.inWins },
  ];
</script>

<Page title={title ?? person.data?.user?.name ?? t.records} {lead} narrow>
  {#snippet actions()}<ScopeField userId={id} bind:scope />{/snippet}
  <Loaded from={person}>
    {#snippet children({ user })}
      {#if !user?.record}
        <Empty icon="lock" title={t.hidden} />
      {:else if user.record.games === 0}
        <Panel><Empty icon="chart" title={t.none} hint={t.noneHint} /></Panel>
      {:else}
        <Panel><Tiles tiles={tiles(user.record)} /></Panel>
        <Loaded from={results}>
          {#snippet children({ nodes })}
            <Trend results={nodes} />
            <Panel title={t.games}><Results results={nodes} /><More of={results} /></Panel>
          {/snippet}
        </Loaded>
      {/if}
    {/snippet}
  </Loaded>
</Page>
