<script lang="ts">
  import { graphql, paged } from '../../api/index.ts';
  import { nameOf } from '../../games/names.ts';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Table from '../../ui/Table.svelte';
  import { type Standing, StandingFields } from '../documents.ts';
  import Change from '../results/Change.svelte';
  import { chance } from '../results/figures.ts';
  import { t } from '../results/results.messages.ts';
  import EnteredStrategy from './EnteredStrategy.svelte';

  let { id, kind, compared }: { id: string; kind: string; compared: boolean } = $props();
  const standings = paged(
    graphql(
      `
        query TournamentStandings($id: ID!, $after: String) {
          tournament(id: $id) {
            standings(first: 20, after: $after) {
              nodes {
                ...StandingFields
              }
              pageInfo {
                hasNextPage
                endCursor
              }
            }
          }
        }
      `,
      [StandingFields],
    ),
    () => ({ id }),
    (data) => data.tournament?.standings,
  );
  let opened = $state.raw<Standing>();
</script>

<Loaded from={standings}>
  {#snippet children({ nodes, hasMore })}
    <Table label={t.standings}>
      <thead>
        <tr>
          <th class="number">{t.place}</th>
          <th>{t.name}</th>
          <th class="number">{t.score}</th>
          <th class="number">{t.againstBestPlay}</th>
          {#if compared}<th class="number">{t.change}</th>{/if}
          <th><span class="sr-only">{t.strategy}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each nodes as standing (standing.position)}
          <tr>
            <td class="number">{standing.place}</td>
            <td><bdi>{nameOf(standing)}</bdi></td>
            <td class="number"><b>{chance(standing.score)}</b></td>
            <td class="number">{chance(standing.againstBestPlay)}</td>
            {#if compared}<td class="number"><Change {standing} /></td>{/if}
            <td>
              <Button
                size="small"
                variant="ghost"
                icon="eye"
                label={t.strategyOf(nameOf(standing))}
                onclick={() => (opened = standing)}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </Table>
    {#if hasMore}<Button busy={standings.loading} onclick={standings.more}>{common.showMore}</Button>{/if}
  {/snippet}
</Loaded>
<Dialog
  bind:open={() => !!opened, () => (opened = undefined)}
  title={t.strategyOf(opened ? nameOf(opened) : '')}
>
  {#if opened}<EnteredStrategy {id} {kind} position={opened.position} />{/if}
</Dialog>
