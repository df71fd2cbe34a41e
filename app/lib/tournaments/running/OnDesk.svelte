<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { followTournament } from '../documents.ts';
  import { t as shared, titleOf } from '../tournaments.messages.ts';
  import Controls from './Controls.svelte';
  import { t } from './running.messages.ts';

  let { id, repeatable }: { id: string; repeatable: boolean } = $props();
  const feed = followTournament(() => id, true);
</script>

<Loaded from={feed}>
  {#snippet children({ tournament })}
    {#if titleOf(tournament) !== shared.tournament}<h3>{titleOf(tournament)}</h3>{/if}
    <Controls {tournament} {repeatable}>
      <Button icon="chart" href="/tournaments/{id}">{t.allResults}</Button>
    </Controls>
  {/snippet}
</Loaded>
