<script lang="ts">
  import { graphql, mutation } from '../../api/index.ts';
  import { type GameSummary, isHandedOver } from '../../games/lists/summary.ts';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/overlays/toasts.svelte.ts';
  import { t } from './bots.messages.ts';

  let { games }: { games: readonly GameSummary[] } = $props();
  const handOver = mutation(
    graphql(`
      mutation HandOverAll {
        count: gameHandOverAll
      }
    `),
  );
  const takeBack = mutation(
    graphql(`
      mutation TakeBackAll {
        count: gameTakeBackAll
      }
    `),
  );
  const seats = $derived(
    games.flatMap(({ players }) => players.filter(({ isViewer, left }) => isViewer && !left)),
  );

  async function run(action: typeof handOver) {
    const done = await action.run({});
    if (done) toast(action === handOver ? t.handedOver(done.count) : t.takenBack(done.count));
  }
</script>

{#if seats.some((seat) => !isHandedOver(seat))}
  <Button size="small" icon="bot" busy={handOver.pending} onclick={() => run(handOver)}>
    {t.handOverAll}
  </Button>
{/if}
{#if seats.some(isHandedOver)}
  <Button size="small" icon="person" busy={takeBack.pending} onclick={() => run(takeBack)}>
    {t.takeBackAll}
  </Button>
{/if}
