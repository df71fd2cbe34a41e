<!-- @component Invitations wait here to be taken up or declined. They never open by themselves. -->
<script lang="ts">
  import Notice from '../../ui/states/Notice.svelte';
  import { t } from '../games.messages.ts';
  import { nameOf } from '../names.ts';
  import { entryFor } from '../registry.ts';
  import HouseRules from '../rules/HouseRules.svelte';
  import Countdown from '../table/Countdown.svelte';
  import Answer from './Answer.svelte';
  import { type GameSummary, isInvitation } from './summary.ts';

  let { games }: { games: readonly GameSummary[] } = $props();
</script>

{#each games.filter(isInvitation) as game (game.id)}
  <div role="status">
    <Notice tone="warning" icon="people">
      <div class="spread">
        <p>
          <b>{t.invites(nameOf(game.startedBy), entryFor(game.setup).name())}</b><HouseRules
            setup={game.setup}
            named
          />
        </p>
        <div class="row">
          <Answer gameId={game.id} size="small" />
          {#if game.deadline && game.turn?.isViewer}<Countdown deadline={game.deadline} />{/if}
        </div>
      </div>
    </Notice>
  </div>
{/each}
