<script lang="ts">
  import { t as rounds } from '../../../lessons/rounds/rounds.messages.ts';
  import { formatName } from '../../../lessons/rounds/titles.ts';
  import Slide from '../../running/Slide.svelte';
  import type { StepStageProps } from '../kind.ts';
  import { t } from '../steps.messages.ts';
  import Details from './Details.svelte';
  import type { RoundSettings } from './settings.ts';

  let { settings, lesson }: StepStageProps<RoundSettings> = $props();
  const last = $derived(lesson.latestRound);
  // The round itself can arrive a moment before the plan has noted it.
  const number = $derived((last?.number ?? 0) + Number(!last || last.state === 'ENDED'));
</script>

<Slide above={rounds.round(number)} heading={formatName({ kind: settings.game }, settings.seating)}>
  <div class="stack"><Details {settings} /></div>
  <p class="muted">{t.rulesOnPhones}</p>
</Slide>

<style>
  .stack {
    --gap: 0.5em;
    font-size: 1.15em;
  }
</style>
