<!-- @component Enters the awaited card, and finds out whether it counted. -->
<script lang="ts">
  import { asRefusal, graphql, request } from '$lib/api/index.ts';
  import type { Rank } from '$lib/ui/pieces/card-faces.ts';
  import type { DealerPadProps } from '../../definition.ts';
  import { courtOf, pointsOf } from '../pack.ts';
  import { t } from './dealing.messages.ts';
  import Pad from './Pad.svelte';

  const Deal = graphql(`
    mutation Deal($gameId: ID!, $points: Int!, $court: CourtCard, $version: Int!) {
      twentyOneDealCard(gameId: $gameId, points: $points, court: $court, version: $version) {
        id
      }
    }
  `);
  const NextStep = graphql(`
    query NextStep($gameId: ID!, $after: String) {
      game(id: $gameId) {
        history(first: 1, after: $after) {
          nodes {
            action
            byViewer
          }
        }
      }
    }
  `);

  const props: DealerPadProps = $props();
  let busy = $state(false);

  /** An entry that is resent after a lost answer is stale too, so the history has to say whose card it was. */
  async function counts(gameId: string, version: number, rank: Rank): Promise<boolean> {
    try {
      await request(Deal, { gameId, version, points: pointsOf(rank), court: courtOf(rank) });
      return true;
    } catch (error) {
      if (asRefusal(error).code !== 'STALE') throw error;
      const step = (await request(NextStep, { gameId, after: String(version) })).game?.history.nodes[0];
      return step?.action === 'DEAL_CARD' && step.byViewer;
    }
  }

  async function enter(rank: Rank) {
    const { game, onsend, report } = props;
    const name = game.turn?.name ?? '';
    onsend?.();
    busy = true;
    try {
      if (await counts(game.id, game.version, rank)) report(t.dealt(name), 'accent');
      else report(t.tooLate(name), 'danger');
    } catch (error) {
      const refusal = asRefusal(error);
      report(refusal.outcomeUnknown ? t.unknown(name) : refusal.text, 'danger');
    }
    busy = false;
  }
</script>

<Pad name={props.game.turn?.name ?? ''} {busy} ondeal={enter} />
