<!-- @component A question as the room sees it: how many have answered, and after the reveal the chart. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber } from '../i18n/index.ts';
  import { fitScreen } from '../lessons/fit-screen.ts';
  import { sound } from '../ui/sound/sound.svelte.ts';
  import ChoiceBars from './charts/ChoiceBars.svelte';
  import Results from './charts/Results.svelte';
  import type { Question } from './fields.ts';
  import QuestionActions from './QuestionActions.svelte';
  import { t } from './questions.messages.ts';
  import { rangeInWords } from './range.ts';

  interface Props {
    question: Question;
    lesson: { participantCount: number };
    controls: boolean;
  }

  /** In characters. A long text gives way first, before the whole board shrinks to fit. */
  const LONG = { text: 90, choice: 22, choices: 160 };

  let { question, lesson, controls }: Props = $props();
  const { text, choices, revealed, answerCount, predicts } = $derived(question);
  const many = $derived((choices?.length ?? 0) > 4);
  const wordy = $derived((choices?.join('').length ?? 0) > LONG.choices);
  const terse = $derived(!many && !!choices?.every(({ length }) => length <= LONG.choice));

  let wasOpen = false;
  $effect(() => {
    if (revealed && wasOpen) untrack(() => sound.play('reveal'));
    wasOpen = !revealed;
  });
</script>

<div class="board" {@attach fitScreen}>
  <h2 class={{ long: text.length > LONG.text }}><bdi>{text}</bdi></h2>
  {#if revealed}
    <div class={['body', { many, wordy, terse }]}><Results {question} /></div>
  {:else}
    <div class="asking">
      <div class={['body', { many, wordy, terse }]}>
        {#if choices}<ChoiceBars {choices} counts={null} />
        {:else}<p class="range">{rangeInWords(question)}</p>{/if}
      </div>
      <div class="tally">
        <p role="status">
          <b class="number">{formatNumber(answerCount)}</b>
          {t.answeredOf(lesson.participantCount)}
        </p>
        <span class="track">
          <i style:width="{(100 * answerCount) / (lesson.participantCount || 1)}%"></i>
        </span>
      </div>
    </div>
  {/if}
  <div class="spread">
    <p class="muted note">
      {#if revealed}{t.answerCount(answerCount)}
      {:else}{t.onYourPhone} {predicts ? t.inTheDebrief : t.changeable}{/if}
    </p>
    {#if controls}<div class="row controls"><QuestionActions {question} /></div>{/if}
  </div>
</div>

<style>
  .board {
    --histogram-height: 5em;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-width: 0;
    height: 100%;
    padding-top: 0.3em;
  }
  h2 {
    color: var(--accent);
    font-size: 1.7em;
    overflow-wrap: anywhere;
  }
  .long {
    text-wrap: wrap;
    font-size: 1.15em;
  }
  .asking {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.8em 2em;
    align-items: center;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    font-size: 1.15em;
  }
  .asking .body {
    flex: 1 1 14em;
  }
  .terse {
    font-size: 1.4em;
  }
  .many {
    --choice-columns: repeat(auto-fit, minmax(min(100%, max(11em, 40%)), 1fr));
    font-size: 1em;
  }
  .wordy {
    font-size: max(1rem, 0.85em);
  }
  .range {
    font-size: 1.15em;
    line-height: 1.25;
  }
  .tally {
    flex: 0 1 10em;
    margin-inline: auto;
    text-align: center;
  }
  .tally b {
    display: block;
    font: 700 4em/1 var(--font-display);
    font-variant-numeric: lining-nums tabular-nums;
  }
  .track,
  i {
    display: block;
    height: 0.5em;
    border-radius: 0.25em;
  }
  .track {
    margin-top: 0.4em;
    overflow: hidden;
    background: var(--line);
  }
  i {
    background: var(--accent);
    transition: width 0.4s var(--ease);
  }
  .note {
    font-size: max(1rem, 0.8em);
  }
  .controls {
    font-size: 1rem;
  }
</style>
