<!-- @component One question on a phone. It folds to a line, so that a game can go on beneath it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import Notice from '../../ui/states/Notice.svelte';
  import Results from '../charts/Results.svelte';
  import { answerInWords, letterOf } from '../numbers.ts';
  import { t } from '../questions.messages.ts';
  import { answering, type OwnQuestion } from './answering.svelte.ts';
  import NumberAnswer from './NumberAnswer.svelte';

  /** In characters. */
  const LONG_TEXT = 90;

  let { question, playing }: { question: OwnQuestion; playing: boolean } = $props();
  const { text, choices, revealed, shown, predicts } = $derived(question);
  const answer = answering(() => question);
  const chosen = $derived(answer.unsent ?? answer.saved);
  const waiting = $derived(!revealed && answer.saved === null);
  let card: HTMLElement | undefined;

  // Unfolded, it pushes the hand off a phone's screen while the moves stay on it. So in a game the player unfolds it.
  const wanted = $derived(!playing && (shown || untrack(() => answer.saved) === null));
  let open = $derived(wanted);

  async function give(value: number) {
    if ((await answer.give(value)) && playing) open = false;
  }

  // Folding hides what had the focus.
  $effect.pre(() => {
    if (!open && card?.contains(document.activeElement))
      card.querySelector('summary')?.focus({ preventScroll: true });
  });

  $effect(() => {
    if (!shown) return;
    announce(`${revealed ? t.answers : t.question}: ${text}`);
    // A table's dock has the first go, as it takes any other scrolling for the player's own.
    const timer = setTimeout(() => open && card?.scrollIntoView({ block: 'nearest' }), 100);
    return () => clearTimeout(timer);
  });
</script>

<details bind:this={card} bind:open data-stays-in-view={open || undefined} class={{ waiting }}>
  <summary>
    <span class="words">
      <span class="small muted state">
        {#if answer.saved !== null && !open}<Icon name="check" />
          {t.saved(answerInWords(question, answer.saved))}
        {:else if waiting && !open}<b>{t.tapToAnswer}</b>
        {:else}{revealed ? t.answers : predicts ? t.prediction : t.question}{/if}
      </span>
      <h2 class={{ long: text.length > LONG_TEXT }}><bdi>{text}</bdi></h2>
    </span>
    <span class="fold"><Icon name="right" /></span>
  </summary>
  <div class="body">
    {#if revealed}
      <Results {question} mine={answer.saved} />
    {:else if choices}
      <div class="choices" role="group" aria-label={text}>
        {#each choices as choice, place (place)}
          <button type="button" aria-pressed={place === chosen} onclick={() => give(place)}>
            <b aria-hidden="true">{letterOf(place)}</b>
            <bdi>{choice}</bdi>
            {#if place === answer.saved}<Icon name="check" />{/if}
          </button>
        {/each}
      </div>
    {:else}
      <NumberAnswer {question} saved={answer.saved} ongive={give} />
    {/if}
    {#if answer.error}<Notice tone="danger">{answer.error.text}</Notice>{/if}
    {#if !revealed}
      <p class="small" role="status">
        {#if answer.unsent !== null}{t.sending}
        {:else if answer.saved !== null}
          <b>{t.saved(answerInWords(question, answer.saved))}</b><br /><span class="muted">
            {t.changeable}
          </span>
        {:else}<span class="muted">{t.anonymous}</span>{/if}
      </p>
    {/if}
  </div>
</details>

<style>
  details {
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .waiting {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
  summary {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 2.75rem;
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius-l);
    list-style: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.25;
  }
  .waiting:not([open]) {
    background: var(--warning-soft);
  }
  .waiting:not([open]) .state {
    color: var(--text);
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 1rem;
  }
  details:not([open]) h2 {
    font: 600 var(--text-s) / 1.25 var(--font);
  }
  details:not([open]) bdi,
  .state {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [open] summary {
    padding-block: var(--space-3);
  }
  .fold {
    display: flex;
    color: var(--muted);
    transform: rotate(90deg);
  }
  [open] .fold {
    transform: rotate(-90deg);
  }
  .body,
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .body {
    padding: 0 var(--space-4) var(--space-4);
  }
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
    min-height: 3rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
