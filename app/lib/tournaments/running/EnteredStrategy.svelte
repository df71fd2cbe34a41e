<!-- @component One entry's lines, with the costliest marked. -->
<script lang="ts">
  import { graphql, query } from '../../api/index.ts';
  import StrategyLines from '../../strategies/StrategyLines.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { LineFields } from '../documents.ts';
  import Figures from '../results/Figures.svelte';
  import { t } from '../results/results.messages.ts';

  let { id, kind, position }: { id: string; kind: string; position: number } = $props();
  const entered = query(
    graphql(
      `
        query EnteredStrategy($id: ID!, $after: Int!) {
          tournament(id: $id) {
            crossTable(size: 1, rowsAfter: $after) {
              rows {
                againstBestPlay
                bestReplyWins
                costliestLine {
                  line
                }
                strategy {
                  ...LineFields
                }
              }
            }
          }
        }
      `,
      [LineFields],
    ),
    () => ({ id, after: position - 1 }),
  );
</script>

<Loaded from={entered}>
  {#snippet children({ tournament })}
    {#each tournament?.crossTable?.rows ?? [] as entry (entry)}
      <StrategyLines {kind} lines={entry.strategy} marked={entry.costliestLine?.line} />
      {#if entry.costliestLine}<p class="small muted">{t.costliestMarked}</p>{/if}
      <Figures
        figures={[
          { label: t.againstBestPlay, share: entry.againstBestPlay },
          { label: t.bestReply, share: entry.bestReplyWins },
        ]}
      />
    {/each}
  {/snippet}
</Loaded>
