<!-- @component One or two rounds' charts, a topic at a time. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import HouseRules from '../games/rules/HouseRules.svelte';
  import { judgementHeadline } from '../perfect-play/judgement.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/states/Empty.svelte';
  import { t } from './debrief.messages.ts';
  import type { Debrief } from './documents.ts';
  import { captionOf, type Slide, slidesFor } from './slides.ts';

  interface Props {
    shown: readonly Debrief[];
    names: boolean;
    projected: boolean;
    /** The rounds' own charts, unless given. */
    slides?: readonly Slide[];
    /** The arrow keys turn its pages. They do on a projector, unless told otherwise. */
    keys?: boolean;
    pickers?: Snippet;
    /** The topic on show. The first, if these rounds have no such topic. */
    chosen: string;
  }

  /** In characters. A prediction's title is the teacher's own question. */
  const LONG_TITLE = 50;
  /** A presenter's clicker sends the page keys. */
  const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

  let {
    shown,
    names,
    projected,
    slides = slidesFor(shown),
    keys = projected,
    pickers,
    chosen = $bindable(),
  }: Props = $props();
  const buttons = $derived(slides.filter(({ label }, page) => label !== slides[page - 1]?.label));
  const slide = $derived(slides.find(({ topic }) => topic === chosen) ?? slides[0]);

  const anyHouseRules = $derived(shown.some(({ round }) => round.setup.changed.length > 0));

  function onkeydown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    const busy = event.target instanceof Element && event.target.closest('select, dialog');
    if (!keys || !step || !slide || busy || event.altKey || event.metaKey) return;
    event.preventDefault();
    chosen = (slides[slides.indexOf(slide) + step] ?? slide).topic;
  }
</script>

<svelte:window {onkeydown} />

<div class={['deck', { projected, paired: shown.length > 1 && !(slide && 'Whole' in slide) }]}>
  <div class="spread bar">
    <div class="row" role="group" aria-label={t.charts}>
      {#each buttons as { topic, label } (topic)}
        {const current = $derived(label === slide?.label)}
        <Button
          size="small"
          variant={current ? 'primary' : 'ghost'}
          aria-pressed={current}
          onclick={() => (chosen = topic)}
        >
          {label}
        </Button>
      {/each}
    </div>
    {@render pickers?.()}
  </div>
  <svelte:element
    this={projected ? 'h2' : 'h3'}
    class={['title', { long: (slide?.title.length ?? 0) > LONG_TITLE }]}
    aria-live="polite"
  >
    {slide?.title ?? t.debrief}
  </svelte:element>
  <div class="rounds">
    {#if slide && 'Whole' in slide}
      <div class="round">
        <p class="muted caption">{slide.caption}</p>
        {#key slide.label}<slide.Whole {...slide.props} />{/key}
      </div>
    {:else}
      {#each shown as debrief (debrief.round.id)}
        <div class="round">
          <div class="heading">
            <p class="muted caption">{captionOf(debrief)}</p>
            {#if debrief.round.setup.changed.length > 0}<HouseRules setup={debrief.round.setup} />
            {:else if anyHouseRules}<p class="standard">{t.standardRules}</p>{/if}
            <p class="judgement">{judgementHeadline(debrief)}</p>
          </div>
          {#if slide?.has(debrief)}
            <!-- Another lesson's students are not named in front of this one's. -->
            <slide.View
              {debrief}
              {shown}
              names={names && !(projected && debrief.lessonTitle)}
              topic={slide.topic}
            />
          {:else}
            <Empty icon="chart" title={t.nothing} />
          {/if}
        </div>
      {/each}
    {/if}
  </div>
</div>

<style>
  .deck,
  .round {
    display: flex;
    flex-direction: column;
    gap: 0.15em;
    min-width: 0;
  }
  .bar {
    margin-bottom: var(--space-2);
    font-size: 1rem;
  }
  .row {
    --gap: var(--space-1);
  }
  .title {
    font: 700 1.4em/1.2 var(--font-display);
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 1.1em;
  }
  .caption {
    font-size: 0.85em;
    line-height: 1.25;
  }
  .judgement {
    font-weight: 700;
    line-height: 1.25;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.6em;
    align-items: baseline;
  }
  /* The rules get a line of their own in both rounds, so that the charts stay level. */
  .paired .heading {
    flex-direction: column;
  }
  .standard {
    padding: 0.1em 0.55em;
    border: 1px solid var(--line-strong);
    border-radius: 0.35em;
    font-size: 0.85em;
    font-weight: 700;
    line-height: 1.3;
  }
  .rounds {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    gap: 1.5em;
  }
  .projected {
    --chart-height: 11em;
    --figures: none;
    height: 100%;
  }
  .projected .title {
    color: var(--accent);
  }
  .projected .bar {
    order: 1;
    margin: var(--space-2) 0 0;
  }
  .projected .rounds {
    font-size: max(1rem, 0.9em);
  }
  .projected.paired .rounds {
    font-size: max(1rem, 0.78em);
  }
</style>
