<!-- @component Invitations wait here to be taken up or declined. They never open by themselves. -->
<script lang="ts">
  import { mutation } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import { t } from '../games.messages.ts';
  import { Leave } from '../mutations.ts';
  import { nameOf } from '../names.ts';
  import { entryFor } from '../registry.ts';
  import HouseRules from '../rules/HouseRules.svelte';
  import { type GameSummary, isInvitation } from './summary.ts';

  let { games }: { games: readonly GameSummary[] } = $props();
  const decline = mutation(Leave);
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
          <Button size="small" variant="primary" href="/game/{game.id}">{t.join}</Button>
          <Button size="small" onclick={() => decline.run({ gameId: game.id })}>{t.decline}</Button>
        </div>
      </div>
    </Notice>
  </div>
{/each}
