<!-- @component Leaving and calling off. Both ask first. -->
<script lang="ts">
  import { mutation } from '../../api/index.ts';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { confirm } from '../../ui/overlays/confirm.svelte.ts';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import type { GameFields } from '../fields.ts';
  import { t } from '../games.messages.ts';
  import { CallOff, Leave } from '../mutations.ts';

  let { game, warning }: { game: GameFields; warning: string } = $props();
  const leaving = mutation(Leave);
  const callingOff = mutation(CallOff);
  const mySeats = $derived(game.players.filter(({ isViewer, left }) => isViewer && !left));
  let asking = $state(false);

  function leave(playerId?: string) {
    asking = false;
    leaving.run({ gameId: game.id, playerId });
  }

  async function callOff() {
    const gameId = game.id;
    const question = { title: t.callOffTitle, body: t.callOffBody, action: t.callOff, danger: true };
    if (await confirm(question)) await callingOff.run({ gameId });
  }
</script>

{#if game.canLeave}
  <Button variant="ghost" size="small" icon="leave" onclick={() => (asking = true)}>{t.leave}</Button>
  <Dialog bind:open={asking} title={t.leaveTitle}>
    <p>{warning}</p>
    {#if mySeats.length > 1}
      <div class="seats">
        {#each mySeats as { id, name } (id)}
          <Button icon="leave" onclick={() => leave(id)}>{t.leaveAs(name)}</Button>
        {/each}
      </div>
    {/if}
    {#snippet actions()}
      <Button onclick={() => (asking = false)}>{common.cancel}</Button>
      <Button variant="danger" onclick={() => leave()}>{mySeats.length > 1 ? t.leaveAll : t.leave}</Button>
    {/snippet}
  </Dialog>
{/if}
{#if game.canCallOff}
  <Button variant="ghost" size="small" icon="close" onclick={callOff}>{t.callOff}</Button>
{/if}

<style>
  .seats {
    display: grid;
    gap: var(--space-2);
  }
</style>
