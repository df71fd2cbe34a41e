<!-- @component Under the table of a game that a written strategy plays: its lines, for their author. -->
<script lang="ts">
  import { graphql, query } from '../../api/index.ts';
  import type { GameFields } from '../../games/fields.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { t } from '../strategies.messages.ts';
  import StrategyLines from '../StrategyLines.svelte';
  import { editorPath } from './way-back.ts';

  let { game }: { game: GameFields } = $props();
  const answer = query(
    graphql(`
      query StrategyAtTable($id: ID!) {
        game(id: $id) {
          id
          players {
            isViewer
            strategy {
              when {
                fact
                min
                max
              }
              chance
            }
          }
        }
      }
    `),
    () => ({ id: game.id }),
  );
  const player = $derived(answer.data?.game?.players.find(({ strategy }) => strategy));
</script>

{#if player?.strategy}
  <Panel title={t.yours}>
    {#snippet actions()}
      <Button size="small" icon="edit" href={editorPath(game.setup.kind)}>{t.backToEditor}</Button>
    {/snippet}
    <StrategyLines kind={game.setup.kind} lines={player.strategy} />
    {#if player.isViewer}<p class="small muted">{t.notInRecord}</p>{/if}
  </Panel>
{/if}
