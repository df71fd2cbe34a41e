<script lang="ts">
  import { resource } from '../../api/query.svelte.ts';
  import type { GameFields } from '../../games/fields.ts';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import { urlFlag } from '../../ui/url-choices.svelte.ts';
  import type { Measure } from '../advice.ts';
  import type { Guide } from '../guides.ts';
  import Decision from './Decision.svelte';
  import { allSteps, isMistake } from './documents.ts';
  import Graph from './Graph.svelte';
  import { t } from './review.messages.ts';

  let { game, seat, measure, guide }: { guide: Guide; game: GameFields; seat: number; measure: Measure } =
    $props();
  const steps = resource(() => ({ id: game.id }), allSteps);

  const onlyMistakes = urlFlag('mistakes');

  const own = $derived(
    steps.data?.filter(({ player, choice }) => choice && player?.id === game.players[seat]?.id) ?? [],
  );
  const shown = $derived(
    own.filter((step) => !onlyMistakes.current || (step.choice?.graded && isMistake(step))),
  );
</script>

<Loaded from={steps}>
  {#snippet children(all)}
    <Graph steps={all} {seat} {measure} />
    <p class="small muted">{t.graphHint}</p>
    <div class="spread">
      <h3>{t.decisions}</h3>
      <Checkbox label={t.onlyMistakes} bind:checked={onlyMistakes.current} />
    </div>
    {#if shown.length > 0}
      <ol class="plain">
        {#each shown as step (step.version)}<Decision {step} {guide} />{/each}
      </ol>
    {:else}
      <p class="muted">{t.nothingToShow}</p>
    {/if}
  {/snippet}
</Loaded>
