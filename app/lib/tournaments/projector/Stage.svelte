<!-- @component A tournament facing the room: the count, the progress, and then a page of its results. It takes no keys. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { query } from '../../api/index.ts';
  import { entryFor } from '../../games/registry.ts';
  import HouseRules from '../../games/rules/HouseRules.svelte';
  import { formatDate } from '../../i18n/index.ts';
  import { sound } from '../../ui/sound/sound.svelte.ts';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { followTournament, ResultsQuery, type Tournament } from '../documents.ts';
  import Scoring from '../Scoring.svelte';
  import { t as shared, titleOf } from '../tournaments.messages.ts';
  import Reveal from './Reveal.svelte';
  import { slidesFor } from './slides.ts';
  import { t } from './stage.messages.ts';

  type Props = {
    id: string;
    names: boolean;
    /** How many may enter, in a lesson. */
    people?: number;
    /** From 0. */
    page: number;
    /** Told how many pages there are, once that is known. */
    onpages(count: number): void;
    controls?: Snippet<[Tournament]>;
  };

  let { id, names, people = 0, page, onpages, controls }: Props = $props();
  const feed = followTournament(() => id, true);
  const scored = $derived(feed.data?.tournament.status === 'SCORED');
  const answer = query(ResultsQuery, () => (scored ? { id } : null));
  const results = $derived(answer.data?.tournament);
  const slides = $derived(results ? slidesFor(results) : []);
  const slide = $derived(slides[Math.min(page, slides.length - 1)]);
  const turnedOver = $derived(slide?.topic === 'leaders' ? slide.from : Infinity);

  $effect(() => {
    if (results || feed.error || answer.error) onpages(Math.max(1, slides.length));
  });

  $effect(() => {
    if (turnedOver < Infinity) untrack(() => sound.play(turnedOver === 1 ? 'fanfare' : 'reveal'));
  });
</script>

<Loaded from={feed}>
  {#snippet children({ tournament })}
    {const { status, setup, run, closesAt, entryCount = 0, carriedOverCount = 0 } = $derived(tournament)}
    <div class="stage">
      <div class="slide" aria-live="polite">
        {#if results && slide}
          <Reveal {tournament} {results} {slide} {names} />
        {:else}
          <h2>{titleOf(tournament)}</h2>
          <div class="row game"><span>{entryFor(setup).name()}</span><HouseRules {setup} /></div>
          <p class="count number">{shared.entries(entryCount)}</p>
          {#if status === 'OPEN'}
            {#if people > entryCount}<p><b>{t.stillToEnter(people - entryCount)}</b></p>{/if}
            {#if run > 1}<p><b>{shared.revised(entryCount - carriedOverCount)}</b></p>{/if}
            <p class="muted">{run > 1 ? t.reviseOnPhones : t.onPhones}</p>
            {#if closesAt}<p class="muted">{shared.closes(formatDate(closesAt))}</p>{/if}
          {:else if answer.error}
            <Loaded from={answer}>{''}</Loaded>
          {:else}
            <div class="bar"><Scoring progress={tournament.progress} /></div>
          {/if}
        {/if}
      </div>
      {#if controls}<div class="row controls">{@render controls(tournament)}</div>{/if}
    </div>
  {/snippet}
</Loaded>

<style>
  .stage {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
  }

  .slide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    align-content: center;
  }

  h2 {
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }

  h2,
  p {
    text-align: center;
  }

  .game,
  .controls {
    justify-content: center;
  }

  .count {
    color: var(--accent);
    font: 700 min(3.2em, 11vw) / 1.3 var(--font-display);
  }

  .bar {
    width: min(100%, 24em);
    margin-inline: auto;
  }

  .controls {
    font-size: 1rem;
  }
</style>
