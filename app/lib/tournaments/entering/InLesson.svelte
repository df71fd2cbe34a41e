<!-- @component A lesson's tournament on a participant's phone. -->
<script lang="ts">
  import Page from '../../ui/Page.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { followTournament } from '../documents.ts';
  import { titleOf } from '../tournaments.messages.ts';
  import Entrant from './Entrant.svelte';

  let { id, closed }: { id: string; closed: boolean } = $props();
  const feed = followTournament(() => id, false);
</script>

<Loaded from={feed}>
  {#snippet children({ tournament })}
    <Page title={titleOf(tournament)}><Entrant {tournament} unspoilt={!closed} /></Page>
  {/snippet}
</Loaded>
