<script lang="ts">
  import { followTournament } from '$lib/tournaments/documents.ts';
  import { t as running } from '$lib/tournaments/running/running.messages.ts';
  import { t, titleOf } from '$lib/tournaments/tournaments.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';

  let { params } = $props();
  const feed = followTournament(() => params.id, false);
  const tournament = $derived(feed.data?.tournament);
</script>

<Page
  title={tournament ? titleOf(tournament) : t.tournament}
  narrow={tournament?.status === 'SCORED' && !tournament.mayRun}
>
  {#snippet actions()}
    {#if tournament}
      {const { id, previous, next, mayRun, lessonId } = $derived(tournament)}
      {#if previous}<Button variant="ghost" icon="left" href="/tournaments/{previous.id}">
          {t.earlierRun}
        </Button>{/if}
      {#if next}<Button variant={mayRun ? 'ghost' : 'primary'} icon="right" href="/tournaments/{next.id}">
          {t.laterRun}
        </Button>{/if}
      {#if mayRun && lessonId}<Button href="/lessons/{lessonId}">{running.toLesson}</Button>{/if}
      {#if mayRun}<Button variant="primary" icon="board" href="/projector/tournament/{id}">
          {running.projector}
        </Button>{/if}
    {/if}
  {/snippet}
  <Loaded from={feed}>
    {#snippet children({ tournament: shown })}
      {#key shown.id}
        {#if shown.mayRun}
          <Lazy load={() => import('$lib/tournaments/running/Organiser.svelte')} props={{ id: shown.id }} />
        {:else}
          <Lazy
            load={() => import('$lib/tournaments/entering/Entrant.svelte')}
            props={{ tournament: shown }}
          />
        {/if}
      {/key}
    {/snippet}
  </Loaded>
</Page>
