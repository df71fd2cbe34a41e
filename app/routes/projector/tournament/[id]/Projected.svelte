<!-- @component Any tournament facing the room, by itself: a course's, or an earlier run of a lesson's. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { Refusal } from '$lib/api/index.ts';
  import Screen from '$lib/lessons/Screen.svelte';
  import { recall, remember } from '$lib/storage.ts';
  import { followTournament } from '$lib/tournaments/documents.ts';
  import KeyedStage from '$lib/tournaments/projector/KeyedStage.svelte';
  import { t } from '$lib/tournaments/projector/stage.messages.ts';
  import { t as shared } from '$lib/tournaments/tournaments.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Refused from '$lib/ui/states/Refused.svelte';

  let { id }: { id: string } = $props();
  const feed = followTournament(() => id, false);
  let names = $state(recall('projector-names') !== 'off');

  function showNames(shown: boolean | null | undefined) {
    names = !!shown;
    remember('projector-names', shown ? 'on' : 'off');
  }
</script>

<svelte:head><title>{feed.data?.tournament.title ?? shared.tournament} · Facedown</title></svelte:head>

<Screen filled>
  {#snippet header()}<h1>{shared.tournaments}</h1>{/snippet}
  <Loaded from={feed}>
    {#snippet children({ tournament })}
      {#if tournament.mayRun}
        <KeyedStage {id} {names} onrepeated={(next) => goto(`/projector/tournament/${next}`)} />
      {:else}
        <Refused error={new Refusal('FORBIDDEN')} />
      {/if}
    {/snippet}
  </Loaded>
  {#snippet controls()}
    <footer class="spread">
      <Button size="small" variant="ghost" icon="left" href="/tournaments/{id}">{t.leave}</Button>
      <Checkbox label={t.names} bind:checked={() => names, showNames} />
    </footer>
  {/snippet}
</Screen>

<style>
  footer {
    padding: 0 var(--space-4);
    background: var(--felt-deep);
  }
</style>
