<!-- @component The pad on the dealer's own page, which knows a game only by its summary. -->
<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import { announce } from '$lib/ui/overlays/announcer.svelte.ts';
  import type { DealerPadProps } from '../../definition.ts';
  import { t } from '../twenty-one.messages.ts';
  import Pad from './Pad.svelte';

  let { game, onsend }: DealerPadProps = $props();
  const deal = mutation(
    graphql(`
      mutation Deal($gameId: ID!, $points: Int!, $version: Int!) {
        twentyOneDealCard(gameId: $gameId, points: $points, version: $version) {
          id
        }
      }
    `),
  );
  const name = $derived(game.turn?.name ?? '');

  async function enter(points: number) {
    const said = t.dealt(points, name);
    onsend();
    if (await deal.run({ gameId: game.id, version: game.version, points })) announce(said);
  }
</script>

{#key `${game.id} ${game.version}`}<Pad {name} busy={deal.pending} ondeal={enter} />{/key}
