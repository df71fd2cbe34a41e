<!-- @component How far a tournament has come, and what its teacher can do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import type { Tournament } from '../documents.ts';
  import Scoring from '../Scoring.svelte';
  import Terms from '../Terms.svelte';
  import { t as shared } from '../tournaments.messages.ts';
  import { tournamentActions } from './actions.svelte.ts';
  import { t } from './running.messages.ts';

  interface Props {
    tournament: Tournament;
    /** False once its lesson has closed. */
    repeatable?: boolean;
    onrepeated?: (id: string) => void;
    ondeleted?: () => void;
    /** Further buttons, for when it is scored. */
    children?: Snippet;
  }

  let { tournament, repeatable = true, onrepeated, ondeleted, children }: Props = $props();
  const { status, entryCount = 0, carriedOverCount = 0, run, next } = $derived(tournament);
  const actions = tournamentActions(() => tournament);

  async function again() {
    const id = await actions.runAgain();
    if (id) onrepeated?.(id);
  }
</script>

<Terms {tournament} />
<p role="status">
  <b class="number count">{shared.entries(entryCount)}</b>
  {#if run > 1}<span class="muted">· {shared.revised(entryCount - carriedOverCount)}</span>{/if}
</p>
{#if status === 'OPEN'}
  <p class="small muted">{t.secret(tournament.maxEntries)}</p>
{:else if status === 'SCORING'}
  <Scoring progress={tournament.progress} />
{:else}
  <p class="small muted">{t.onProjector} {repeatable && !next ? t.againHint : ''}</p>
{/if}
<div class="row">
  {#if status === 'OPEN'}
    <Button variant="primary" icon="trophy" busy={actions.pending} onclick={actions.close}>{t.close}</Button>
  {:else if status === 'SCORED'}
    {#if repeatable && !next}<Button icon="repeat" busy={actions.pending} onclick={again}>
        {t.again}
      </Button>{/if}
    {@render children?.()}
    <Button icon="download" busy={actions.pending} onclick={actions.export}>{t.export}</Button>
  {/if}
  {#if !tournament.isHomework}
    <Button variant="ghost" icon="trash" onclick={async () => (await actions.delete()) && ondeleted?.()}>
      {t.delete}
    </Button>
  {/if}
</div>

<style>
  .count {
    font-size: 1.6rem;
  }
</style>
