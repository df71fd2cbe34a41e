<!-- @component Leads to the student's running game or their next, or to the tournament. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { mutation } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import { PlayAssignment, type Standing, type Terms } from '../documents.ts';
  import { t } from '../homework.messages.ts';
  import { homeworkPath, takesLateEntry } from '../words.ts';

  let { terms, work, size }: { terms: Terms; work: Standing; size?: 'large' } = $props();
  const play = mutation(PlayAssignment);

  async function start() {
    const game = (await play.run({ assignmentId: terms.id }))?.assignmentPlay;
    if (game) await goto(`/game/${game.id}`);
  }
</script>

{#if takesLateEntry(terms, work)}
  <Button variant="primary" {size} href={homeworkPath(terms)}>{t.enter}</Button>
{:else if terms.tournamentId && terms.status !== 'SCHEDULED'}
  {const wanted = $derived(work.canPlay && work.status === 'NOT_STARTED')}
  <Button variant={wanted ? 'primary' : 'secondary'} {size} href="/tournaments/{terms.tournamentId}">
    {wanted ? t.enter : t.toTournament}
  </Button>
{:else if work.canPlay}
  <Button variant="primary" icon="play" {size} busy={play.pending} onclick={start}>
    {work.status === 'NOT_STARTED' ? t.start : t.goOn}
  </Button>
{/if}
