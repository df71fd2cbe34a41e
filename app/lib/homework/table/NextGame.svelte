<!-- @component The buttons under the result of a game of homework. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { mutation } from '../../api/index.ts';
  import type { GameFields } from '../../games/fields.ts';
  import { Acknowledge } from '../../games/mutations.ts';
  import { justAppeared } from '../../games/table/double-tap.svelte.ts';
  import { common } from '../../i18n/index.ts';
  import { homePath } from '../../shell/nav.ts';
  import Button from '../../ui/Button.svelte';
  import { PlayAssignment } from '../documents.ts';
  import { t } from '../homework.messages.ts';
  import { homeworkPath } from '../words.ts';
  import { homeworkOf } from './place.svelte.ts';

  let { game }: { game: GameFields } = $props();
  const found = homeworkOf(() => game);
  const assignment = $derived(found.data?.assignment);
  const player = $derived(game.players.find(({ isBot }) => !isBot));
  const acknowledge = mutation(Acknowledge);
  const play = mutation(PlayAssignment);
  const settling = justAppeared();
  const busy = $derived(settling.current || acknowledge.pending || play.pending);

  const markRead = async () => game.acknowledged || !player?.isViewer || acknowledge.run({ gameId: game.id });

  async function back() {
    // A teacher comes back to the student whose game it is.
    const whose = player?.isViewer ? '' : `?student=${player?.id}`;
    if (await markRead()) await goto(assignment ? homeworkPath(assignment) + whose : homePath());
  }

  async function next() {
    if (!assignment || !(await markRead())) return;
    const started = (await play.run({ assignmentId: assignment.id }))?.assignmentPlay;
    await (started ? goto(`/game/${started.id}`) : found.refresh());
  }
</script>

{#if found.data || found.error}
  <div>
    {#if assignment?.myWork?.canPlay}
      <Button size="large" variant="primary" {busy} onclick={next}>{t.next}</Button>
      <Button size="large" {busy} onclick={back}>{t.later}</Button>
    {:else if assignment?.myWork}
      <Button size="large" variant="primary" {busy} onclick={back}>{t.seeMark}</Button>
    {:else}
      <Button size="large" {busy} onclick={back}>{common.back}</Button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 15rem);
    grid-auto-flow: column;
    gap: var(--space-3);
    justify-content: center;
  }
</style>
