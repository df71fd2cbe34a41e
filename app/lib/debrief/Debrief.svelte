<!-- @component A lesson's ended rounds, beginning with `roundId`. Key it by that id. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { resource } from '../api/query.svelte.ts';
  import Loaded from '../ui/states/Loaded.svelte';
  import { setUrlParams, urlParam } from '../ui/url-state.ts';
  import { EARLIER, readSurroundings } from './comparing/documents.ts';
  import { courseOptions } from './comparing/options.ts';
  import { COMPARISON, comparisonSlides } from './comparing/slides.ts';
  import { t } from './debrief.messages.ts';
  import Deck from './Deck.svelte';
  import { readDebriefs } from './documents.ts';
  import { revealedPredictions } from './predictions/revealed.svelte.ts';
  import { predictionSlides } from './predictions/slides.ts';
  import RoundPicker from './RoundPicker.svelte';
  import { endedRounds } from './rounds.svelte.ts';
  import { slidesFor } from './slides.ts';

  interface Props {
    lessonId: string;
    roundId: string;
    names?: boolean;
    /** It fills its parent's height, and the arrow keys turn its pages. */
    projected?: boolean;
    /** Only these topics, in this order: also "predictions" and "comparison". All, if the round has none of them. */
    topics?: readonly string[];
    /** What it is set beside at first: a round's id, or "earlier". */
    beside?: string;
    /** From 0. Whoever gives it turns the pages too: it then takes no keys, and leaves the address alone. */
    page?: number;
    onpage?: (page: number) => void;
    /** Told how many pages there are. */
    onpages?: (pages: number) => void;
  }

  let { lessonId, roundId, names = true, projected = false, ...led }: Props = $props();
  const rounds = endedRounds(() => lessonId);
  const revealed = revealedPredictions(() => lessonId);
  const isLed = $derived(led.page !== undefined);

  // What the address kept from before this round ended is stale.
  const kept = (name: string) =>
    untrack(() => !isLed && urlParam('debrief') === roundId && urlParam(name)) || '';
  let chosen = $state(kept('round') || untrack(() => roundId));
  const given = $derived(led.beside ?? '');
  let beside = $derived(kept('beside') || given);
  let topic = $state(kept('topic'));
  const keep = () =>
    isLed || setUrlParams({ debrief: roundId, round: chosen === roundId ? '' : chosen, beside, topic });

  const compared = $derived(beside === chosen ? '' : beside);
  const read = resource(
    () => ({ own: chosen, other: compared, predictions: revealed.ids }),
    async ({ own, other }) => {
      // Ids rise with time, so the earlier round is on the left.
      const ids = [own, other].filter((id) => id && id !== EARLIER).sort();
      const [debriefs, around] = await Promise.all([readDebriefs(ids), readSurroundings(own, other)]);
      const elsewhere = around?.comparableRounds.nodes.filter((round) => round.lessonId !== lessonId) ?? [];
      const shown = debriefs.map((debrief) => ({
        ...debrief,
        lessonTitle: elsewhere.find(({ id }) => id === debrief.round.id)?.lessonTitle,
      }));
      return { shown, own: shown.find(({ round }) => round.id === own), around, elsewhere };
    },
  );

  const slides = $derived.by(() => {
    const { shown = [], own, around } = read.data ?? {};
    if (!own) return [];
    const other = shown.find((debrief) => debrief !== own);
    const all = [
      ...predictionSlides(around?.predictions ?? [], own, turnTo),
      ...slidesFor(shown),
      ...(around?.comparison ? comparisonSlides(around.comparison, own, other) : []),
    ];
    const wanted = led.topics?.flatMap((name) =>
      all.filter((slide) => (slide.group ?? slide.topic) === name),
    );
    return wanted?.length ? wanted : all;
  });
  $effect(() => {
    const pages = read.data && slides.length;
    if (pages !== undefined) untrack(() => led.onpages?.(pages));
  });

  function turnTo(name: string) {
    led.onpage?.(slides.findIndex((slide) => slide.topic === name));
    topic = name;
    keep();
  }

  function choose(id: string) {
    // Another lesson's round was chosen for the game that is no longer on show.
    if (!rounds.options.some(({ value }) => value === beside)) beside = '';
    chosen = id;
    keep();
  }

  function setBeside(id: string) {
    beside = id;
    if (id === EARLIER) topic = COMPARISON;
    keep();
  }

  const others = $derived([
    ...rounds.options.flatMap(({ value, label }) =>
      value === chosen ? [] : { value, label: t.against(label) },
    ),
    ...courseOptions(read.data?.around?.earlierRoundCount ?? 0, read.data?.elsewhere ?? []),
  ]);
</script>

{#snippet pickers()}
  {#if others.length > 0}
    <div class="row">
      {#if rounds.options.length > 1}
        <RoundPicker label={t.round} options={rounds.options} bind:value={() => chosen, choose} />
      {/if}
      <RoundPicker
        label={t.beside}
        options={[{ value: '', label: t.alone }, ...others]}
        bind:value={() => compared, setBeside}
      />
    </div>
  {/if}
{/snippet}

<Loaded from={read}>
  {#snippet children({ shown })}<Deck
      {shown}
      {slides}
      {names}
      {projected}
      keys={projected && !isLed}
      {pickers}
      bind:chosen={
        () => (isLed ? (slides[Math.min(led.page ?? 0, slides.length - 1)]?.topic ?? '') : topic), turnTo
      }
    />{/snippet}
</Loaded>
