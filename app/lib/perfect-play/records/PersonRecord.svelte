<!-- @component A whole page: one person's totals, their trend and their games. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { graphql, paged, query } from '../../api/index.ts';
  import { formatNumber } from '../../i18n/index.ts';
  import Empty from '../../ui/states/Empty.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { formatSigned } from '../figures.ts';
  import { t as judged } from '../judgement.messages.ts';
  import { judgementTile } from '../judgement.ts';
  import Tiles from '../Tiles.svelte';
  import { isEmpty, RecordFields, ResultFields, type Totals } from './documents.ts';
  import ScopeField from './ScopeField.svelte';
  import More from './More.svelte';
  import { t } from './records.messages.ts';
  import Results from './Results.svelte';
  import { currentScope } from './scope.ts';
  import Trend from './Trend.svelte';

  interface Props {
    id: string;
    title?: string;
    lead: string;
    within?: Record<'courseId' | 'from' | 'to', string | null>;
    filters?: Snippet;
  }

  let { id, title, lead, within, filters }: Props = $props();
  const scope = $derived({ ...currentScope(), ...within });

  const person = query(
    graphql(
      `
        query PersonRecord(
          $courseId: ID
          $from: DateTime
          $to: DateTime
          $id: ID!
          $kind: String
          $game: GameSetupInput
          $allRules: Boolean
        ) {
          user(id: $id) {
            name
            record(courseId: $courseId, from: $from, to: $to, kind: $kind, game: $game, allRules: $allRules) {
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
          $courseId: ID
          $from: DateTime
          $to: DateTime
          $id: ID!
          $kind: String
          $game: GameSetupInput
          $allRules: Boolean
          $after: String
        ) {
          user(id: $id) {
            results(
              courseId: $courseId
              from: $from
              to: $to
              kind: $kind
              game: $game
              allRules: $allRules
              first: 30
              after: $after
            ) {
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

  const tiles = (record: Totals) => [
    judgementTile(record),
    { label: t.wins, value: formatNumber(record.wins), hint: t.ofGames(record.games, record.losses) },
    { label: t.luck, value: formatSigned(record.luck, 2), hint: t.inWins },
    { label: t.skill, value: formatSigned(record.skill, 2), hint: t.inWins },
  ];
</script>

<Page title={title ?? person.data?.user?.name ?? t.records} {lead} narrow>
  {#snippet actions()}<ScopeField userId={id} courseId={within?.courseId} />{/snippet}
  {@render filters?.()}
  <Loaded from={person}>
    {#snippet children({ user })}
      {#if user?.record?.ungradedGames}<p class="muted">{t.ungraded(user.record.ungradedGames)}</p>{/if}
      {#if !user?.record}
        <Empty icon="lock" title={t.hidden} />
      {:else if isEmpty(user.record)}
        {#if !user.record.ungradedGames}<Panel>
            <Empty icon="chart" title={t.none} hint={t.noneHint} />
          </Panel>{/if}
      {:else}
        <Panel>
          <Tiles tiles={tiles(user.record)} />
          <p class="small muted">{judged.meaning}</p>
        </Panel>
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
