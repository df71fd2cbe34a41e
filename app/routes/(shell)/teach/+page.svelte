<script lang="ts">
  import { inbox, mutation } from '$lib/api/index.ts';
  import FinishedGames from '$lib/games/lists/FinishedGames.svelte';
  import GameList from '$lib/games/lists/GameList.svelte';
  import { AcknowledgeAll } from '$lib/games/mutations.ts';
  import { runningGames } from '$lib/games/lists/running.svelte.ts';
  import HandOverAll from '$lib/perfect-play/bots/HandOverAll.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import FirstStep from './FirstStep.svelte';
  import StartPanel from './StartPanel.svelte';
  import { t } from './teach.messages.ts';

  const running = runningGames();
  const readAll = mutation(AcknowledgeAll);
  const waiting = $derived(inbox.of('MOVE', 'ACKNOWLEDGE_RESULT').map(({ game }) => game));
  const others = $derived(running.data?.filter((game) => !waiting.some(({ id }) => id === game.id)) ?? []);
</script>

<Page title={t.title}>
  <div class="split" style:--split="minmax(0, 1fr) minmax(0, 1fr)">
    <StartPanel />
    <div class="stack">
      <FirstStep />
      <Panel title={t.waiting}>
        {#snippet actions()}
          {#if inbox.of('ACKNOWLEDGE_RESULT').length}
            <Button size="small" icon="check" busy={readAll.pending} onclick={() => readAll.run({})}>
              {t.readAll}
            </Button>
          {/if}
        {/snippet}
        {#if waiting.length}<GameList games={waiting} />{:else}<p class="muted">{t.noneWaiting}</p>{/if}
      </Panel>
      <Panel title={t.running}>
        {#snippet actions()}<HandOverAll games={running.data ?? []} />{/snippet}
        <Loaded from={running}>
          {#if others.length}<GameList games={others} />{:else}<p class="muted">{t.noneRunning}</p>{/if}
        </Loaded>
      </Panel>
      <FinishedGames running={running.data} />
    </div>
  </div>
</Page>
