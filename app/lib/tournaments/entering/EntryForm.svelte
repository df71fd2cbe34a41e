<script lang="ts">
  import { graphql, mutation, query } from '../../api/index.ts';
  import { moveDraft } from '../../strategies/editor/draft.svelte.ts';
  import { type Line, sameLines } from '../../strategies/lines.ts';
  import StrategyEditor from '../../strategies/StrategyEditor.svelte';
  import Button from '../../ui/Button.svelte';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import { LineFields, type Tournament } from '../documents.ts';
  import { t } from './entering.messages.ts';
  import OwnResult from './OwnResult.svelte';

  let { tournament }: { tournament: Tournament } = $props();
  const { id, setup, previous, mayEnter } = $derived(tournament);
  // Lines that missed the last run's close are not lost.
  $effect.pre(() => {
    if (previous) moveDraft(previous.id, id);
  });
  const own = query(
    graphql(
      `
        query OwnEntry($id: ID!) {
          tournament(id: $id) {
            myEntry {
              carriedOver
              strategy {
                ...LineFields
              }
            }
          }
        }
      `,
      [LineFields],
    ),
    () => ({ id }),
  );
  const entering = mutation(
    graphql(`
      mutation EnterTournament($id: ID!, $strategy: [StrategyLineInput!]!) {
        tournamentEnter(tournamentId: $id, strategy: $strategy) {
          id
        }
      }
    `),
    { inline: true },
  );
  const entry = $derived(own.data?.tournament?.myEntry);
  const entered = $derived(entry?.strategy ?? null);

  async function enter(strategy: Line[]) {
    const answer = await entering.run({ id, strategy });
    // Also after a failure: an entry whose answer was lost may be in.
    await own.refresh();
    if (!answer && !(entered && sameLines(entered, strategy))) return;
    entering.reset();
    announce(t.entered);
  }
</script>

<svelte:window onfocus={own.refresh} />

<Loaded from={own}>
  {#if !mayEnter}
    <Notice tone="warning">{t.notTaking}</Notice>
  {:else}
    {#if previous && entry}
      <details>
        <summary>{t.lastRun}</summary>
        <div class="stack"><OwnResult id={previous.id} kind={setup.kind} /></div>
      </details>
    {:else}
      <p class="muted">{t.invitation}</p>
    {/if}
    <StrategyEditor {setup} draftKey={id} initial={entered}>
      {#snippet actions({ lines, valid })}
        <div class="stack">
          {#if entering.error}<Notice tone="danger">{entering.error.text}</Notice>{/if}
          {#if entered && sameLines(entered, lines)}
            <Notice tone="accent">{entry?.carriedOver ? t.carriedOver : t.entered}</Notice>
          {:else}
            {#if entered}<Notice tone="warning">{t.changed}</Notice>{/if}
            <Button
              variant="primary"
              size="large"
              icon="trophy"
              disabled={!valid}
              busy={entering.pending}
              onclick={() => enter(lines)}
            >
              {entered ? t.replace : t.enter}
            </Button>
          {/if}
        </div>
      {/snippet}
    </StrategyEditor>
  {/if}
</Loaded>

<style>
  summary {
    padding-block: var(--space-2);
    color: var(--accent);
    font-weight: 600;
  }
</style>
